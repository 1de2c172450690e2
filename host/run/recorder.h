#pragma once

#include <fstream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "host/core/script/script.h"
#include "host/core/session/session.h"
#include "host/core/state/state.h"

namespace softkey::host {

// Writes a recording as the session runs, so that a kill loses at most the second since the last input.
// Faults are FileErrors.
class Recorder {
public:
    // The start already holds the inputs up to `historyMark`.
    Recorder(std::string path, const RecordedStart& start, Session& session, size_t historyMark = 0);

    // Between these two the session takes one step, and nothing else happens to it.
    void beforeStep();
    void afterStep();
    void finish();

    // Call it when a state has been saved, so that loading that can take the recording back as a restore would.
    void noteSaved(const State& state);
    // Call it when a state has been loaded. It gives false for one that was not noted, and startAgain must follow.
    bool goBackTo(const State& state);
    void startAgain(const RecordedStart& start, size_t historyMark = 0);
    // Whether a restore has gone back past the start. Then too startAgain must follow.
    bool isBeforeItsStart() const;

private:
    // What the text holds before the session's own history, which a load empties.
    struct Past {
        std::shared_ptr<const std::string> head;
        // The session's time at the head.
        Time origin;
        std::vector<TimedInput> inputs;
        // Where the recorded part of the session's history begins.
        size_t historyMark = 0;
    };

    std::vector<TimedInput> allInputs() const;
    void add(const TimedInput& input);
    void addHashes(Time second);
    // Composes the text anew, from the inputs that lead to the present.
    void retrace();
    void replaceFile(const std::string& text);
    void append();

    std::string path_;
    Session& session_;
    Past past_;
    // By a hash of the state.
    std::map<size_t, Past> saved_;
    bool mustRetrace_ = false;
    InputWriter writer_;
    // How far the text has followed the session.
    size_t historyMark_ = 0;
    Time now_{0};
    // Stands for the head and the inputs in the text. A restore may return to any branch, so the hashes of each are
    // kept.
    uint64_t branch_ = 0;
    std::map<std::pair<uint64_t, Time>, std::vector<uint64_t>> hashes_;
    std::ofstream file_;
    size_t written_ = 0;
};

}  // namespace softkey::host
