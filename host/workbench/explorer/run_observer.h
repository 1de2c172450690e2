#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "host/core/session/session.h"
#include "host/workbench/explorer/play_watch.h"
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
        // The game's own part of the picture had more than one colour.
        bool hasDetail = true;
        // The screen, less the system's soft-key bar.
        Rect canvas;
        // Since the moment before. Null unless a Canvas was showing.
        std::shared_ptr<const midp::DrawingLog> drawn;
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
    // The game's code that has run at all, and that has run in the present window of `play`.
    SiteSet reached;
    SiteSet window;
    PlayWatch play;
    // What running this far has cost. The PC takes about a tenth of it, but unlike its time this is the same in every
    // run.
    Time effort{0};
};

// Follows a session, and keeps the evidence that verdicts are drawn from.
class RunObserver {
public:
    struct Mark {
        Session::Checkpoint checkpoint;
        Observations observations;
    };

    explicit RunObserver(std::chrono::seconds cpuLimit) : cpuLimit_(cpuLimit) {}

    // Starts to follow which code runs, and so to watch for play. Call it before the first step.
    void followCode(Phone& phone);
    // Following the code slows the game, so it should end when nothing more is asked of it.
    void stopFollowingCode() { siteCount_.reset(); }
    // For the session's console.
    void noteLogLine(const std::string& line);
    // Call it after every step. Throws OutOfTime.
    void observe(Session& session);
    // Steps and observes until the time comes or the phones are off.
    void runUntil(Session& session, Time time);

    Mark mark(Session& session);
    void goBack(Session& session, const Mark& mark);

    void noteSteering() { observations_.play.noteSteering(); }

    const Observations& observations() const { return observations_; }
    // The code that has run since the last `mark` or `goBack`.
    const SiteSet& runSinceMark() const { return runSinceMark_; }
    // The effort of all that was run, less that of the line which leads to the present.
    Time undoneEffort() const { return effort_ - observations_.effort; }

private:
    void forgetAfter(Time time);
    void keepMoment(Phone& phone, Time now);
    bool needsCode() const { return siteCount_ && !observations_.play.isCertain(); }
    void collectCode(Phone& phone);
    Time effortOfStep(Phone& phone, bool hasNewFrame);

    std::chrono::seconds cpuLimit_;
    Observations observations_;
    // Of the whole JAR. Absent unless the code is being followed.
    std::optional<int> siteCount_;
    SiteSet runSinceMark_;
    Time effort_{0};
    Time idleTime_{0};
    uint64_t scenes_ = 0;
    uint64_t steps_ = 0;
};

}  // namespace softkey::host
