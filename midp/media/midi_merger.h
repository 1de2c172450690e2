#pragma once

#include <array>
#include <bitset>
#include <functional>
#include <map>

#include "midp/media/midi_part.h"

namespace softkey::midp {

// Plays any number of tunes on one synthesiser with 16 channels. A tune's channel gets one of those at its first note,
// with all that the tune has set for it. Drums share theirs.
class MidiMerger {
public:
    // A tune that gives no part for this long has been stopped or paused.
    static constexpr Time kPatience = std::chrono::milliseconds(120);

    explicit MidiMerger(std::function<void(MidiMessage)> send) : send_(std::move(send)) {}

    // `now` is real time, from any origin. The volume is from 0 to 1.
    void play(const MidiPart& part, float volume, Time now);
    // Ends the notes of the tunes that have stopped.
    void releaseStopped(Time now);

private:
    static constexpr int kChannels = 16;
    using TuneKey = std::pair<int, uint64_t>;

    struct TuneChannel {
        // The messages that made it what it is, by what each of them sets.
        std::map<int, std::vector<MidiMessage>> settings;
        // The registered parameter that is chosen.
        std::array<uint8_t, 2> parameter{0x7F, 0x7F};
        std::bitset<128> held;
        // The synthesiser's channel, if it has one.
        int outlet = -1;
    };
    struct Tune {
        std::array<TuneChannel, kChannels> channels;
        Time lastHeard{};
    };
    struct Outlet {
        TuneChannel* owner = nullptr;
        uint64_t lastNote = 0;
    };

    Tune& tuneOf(const MidiPart& part);
    void playNote(TuneChannel& channel, MidiMessage note, float gain);
    void change(TuneChannel& channel, MidiMessage message);
    void connect(TuneChannel& channel, bool isDrums);
    void release(TuneChannel& channel);
    void forget(TuneKey key);
    void sendTo(int outlet, MidiMessage message) const;

    std::function<void(MidiMessage)> send_;
    std::map<TuneKey, Tune> tunes_;
    std::array<Outlet, kChannels> outlets_{};
    uint64_t notes_ = 0;
};

}  // namespace softkey::midp
