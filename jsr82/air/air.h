#pragma once

#include "jsr82/air/frame_radio.h"

namespace softkey::bluetooth {

struct Conditions {
    Time latency{0};
    Time jitter{0};          // the most that is added to the latency
    uint64_t bandwidth = 0;  // bytes a second from each phone; 0 is no limit
};

// A process's own radios and the frames in flight between them. It is deterministic plain data: a copy is a
// checkpoint, and assigning one back leaves each radio at the same place in memory.
class Air {
public:
    // The member number of a process that is in no room.
    static constexpr Member kAlone = 0x50F7CE00;

    Air(Member member, const Conditions& conditions);

    // Phones count from 1, and are absent until switched on.
    FrameRadio& radio(int number) { return station(number).radio; }
    void switchOn(int number);
    // What it has already sent still arrives.
    void switchOff(int number);
    // Leaving breaks its links at once, and loses what is in flight.
    void setInRange(int number, bool inRange);
    bool inRange(int number) const { return stations_.at(number - 1).inRange; }

    // Sends what the radios have said as of `now`.
    void collect(Time now);
    // Hands over the frames that are due, and returns those for other processes.
    std::vector<AirFrame> deliver(Time now);
    // A frame from another process, which has delayed it already.
    void receive(const AirFrame& frame);
    // Breaks the links with one other process, or with all.
    void loseMember(std::optional<Member> member);
    // All but what the constructor was given.
    void serialize(Archive& archive);

private:
    struct Station {
        FrameRadio radio;
        bool on = false;
        bool inRange = true;
        bool leaving = false;
        Time busyUntil{0};
        Time lastArrival{0};
        Time lastDataArrival{0};

        void serialize(Archive& archive);
    };

    Station& station(int number) { return stations_.at(number - 1); }
    void launch(Station& sender, AirFrame frame, Time now);
    Time nextJitter();
    void serializeInFlight(Archive& archive);

    Member member_;
    Conditions conditions_;
    std::vector<Station> stations_;
    std::multimap<Time, AirFrame> inFlight_;
    uint64_t randomState_ = 0;
};

}  // namespace softkey::bluetooth
