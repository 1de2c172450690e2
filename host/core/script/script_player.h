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

    // Does all that is due now. Call it before the first step and after each.
    void perform();
    bool isFinished() const { return next_ == script_.steps.size(); }
    // Call it when the run ends, to fail an expectation that is still waiting.
    void stop();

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
    void settle(const std::string& failure);

    Script script_;
    Session& session_;
    bool updatesScreens_;
    size_t next_ = 0;
    // When the next step began. It is kept finer than the session's grid, so that rounding does not add up.
    Time scriptTime_;
    std::map<std::string, Mark> marks_;
    std::vector<Expectation> expectations_;
    size_t nextExpectation_ = 0;
    // By phone, when its hash was last as recorded.
    std::map<int, Time> matchedAt_;
    bool hasDiffered_ = false;
    std::string difference_;
};

}  // namespace softkey::host
