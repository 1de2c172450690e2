#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "host/core/script/script.h"
#include "host/core/session/session.h"

namespace softkey::host {

struct Expectation {
    enum class Outcome { NotReached, Passed, Failed };

    int line = 0;
    int phone = 1;
    std::string command;
    Outcome outcome = Outcome::NotReached;
    // Why it failed.
    std::string detail;
};

// Carries out a script on a session that someone else steps. The phones need PhoneSetup::keepsOutput.
class ScriptPlayer {
public:
    // With `updatesScreens`, expect-screen saves the picture where it would fail.
    ScriptPlayer(Script script, Session& session, bool updatesScreens = false);

    // Does all that is due now. Call it before the first step and after each. Unless the session `isCertain` not to be
    // taken back, it stops before a line that would look at a phone. Says whether a line did look.
    bool perform(bool isCertain = true);
    bool isFinished() const { return next_ == script_.steps.size(); }
    // Call it when the run ends, to fail an expectation that is still waiting.
    void stop();

    // These four are for netplay, where time may go back between two calls of perform().
    // From now on, the lines of other phones only let their time pass. With 0, all are followed and none gives input.
    void shareWithOthers(int ownPhone);
    // For a PC that joins at `now` a game that began at `origin`: passes over the lines whose time has gone.
    void skipTo(Time origin, Time now);
    // Whether it is waiting for a phone to print something, and whether for the present to become certain.
    bool isWatching() const { return !isFinished() && script_.steps[next_].kind == ScriptStep::Kind::ExpectLog; }
    bool needsCertainty() const { return needsCertainty_; }

    const std::vector<Expectation>& expectations() const { return expectations_; }
    // A line that says when the run first differed from the hashes of its recording. It is given once.
    std::string takeDifference() { return std::exchange(difference_, {}); }

private:
    struct Mark {
        Session::Checkpoint checkpoint;
        Time scriptTime;
    };

    // False while the step has to wait.
    bool perform(const ScriptStep& step);
    bool expectLog(const ScriptStep& step);
    std::string screenMismatch(const ScriptStep& step);
    void compareHash(const ScriptStep& step);
    bool isForOthers(const ScriptStep& step) const { return ownPhone_.value_or(0) != 0 && step.phone != ownPhone_; }
    bool wouldLook(const ScriptStep& step);
    void forgetExpectation();
    void settle(const std::string& failure);

    Script script_;
    Session& session_;
    bool updatesScreens_;
    size_t next_ = 0;
    // When the next step began. It is kept finer than the session's grid, so that rounding does not add up.
    Time scriptTime_;
    std::optional<int> ownPhone_;
    // The session's time when the last step was done.
    Time reachedAt_{0};
    bool needsCertainty_ = false;
    std::map<std::string, Mark> marks_;
    std::vector<Expectation> expectations_;
    size_t nextExpectation_ = 0;
    // By phone, when its hash was last as recorded.
    std::map<int, Time> matchedAt_;
    bool hasDiffered_ = false;
    std::string difference_;
};

}  // namespace softkey::host
