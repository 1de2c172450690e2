#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "host/core/session/session.h"
#include "midp/graphics/surface.h"

namespace softkey::host {

// The process has used up the processor time that it was given.
struct OutOfTime : std::exception {};

// What has been seen of phone 1, along the line of play that leads to the present.
struct Observations {
    struct Moment {
        Time time;
        midp::Surface picture;
        uint64_t frameHash;
    };

    // Evenly spread; the spacing grows with the length of the run.
    std::vector<Moment> moments;
    Time spacing = std::chrono::milliseconds(250);
    Time lastFrame{0};
    Time lastChange{0};
    // When every thread was last asleep or waiting.
    Time lastIdle{0};
    // When the game's own part of the picture last had more than one colour.
    std::optional<Time> lastDetail;
    midp::FrameFigures frames;
    std::string log;
};

// Follows a session, and keeps the evidence that verdicts are drawn from.
class RunObserver {
public:
    struct Mark {
        Session::Checkpoint checkpoint;
        Observations observations;
    };

    explicit RunObserver(std::chrono::seconds cpuLimit) : cpuLimit_(cpuLimit) {}

    // For the session's console.
    void noteLogLine(const std::string& line);
    // Call it after every step. Throws OutOfTime.
    void observe(Session& session);
    // Steps and observes until the time comes or the phones are off.
    void runUntil(Session& session, Time time);

    Mark mark(Session& session) const { return {session.checkpoint(), observations_}; }
    void goBack(Session& session, const Mark& mark);

    const Observations& observations() const { return observations_; }
    // All the virtual time that was run, whether or not it was undone. Time asleep, which is cheap, counts for little.
    Time effort() const { return effort_; }

private:
    void forgetAfter(Time time);
    void keepMoment(Phone& phone, Time now);

    std::chrono::seconds cpuLimit_;
    Observations observations_;
    Time effort_{0};
    uint64_t steps_ = 0;
};

}  // namespace softkey::host
