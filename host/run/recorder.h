#pragma once

#include <fstream>
#include <map>
#include <string>

#include "host/core/script/script.h"
#include "host/core/session/session.h"

namespace softkey::host {

// Writes a recording as the session runs, so that a kill loses at most the second since the last input.
// Faults are FileErrors.
class Recorder {
public:
    Recorder(std::string path, const RecordedStart& start, Session& session);

    // Between these two the session takes one step, and nothing else happens to it.
    void beforeStep();
    void afterStep();
    void finish();

private:
    void add(const TimedInput& input);
    void addHashes(Time second);
    // Composes the text anew, from the inputs that lead to the present.
    void retrace();
    void replaceFile(const std::string& text);
    void append();

    std::string path_;
    std::string head_;
    Session& session_;
    InputWriter writer_;
    // How far the text has followed the session.
    size_t historyMark_ = 0;
    Time now_{0};
    // Stands for all the inputs in the text. A restore may return to any branch, so the hashes of each are kept.
    uint64_t branch_ = 0;
    std::map<std::pair<uint64_t, Time>, std::vector<uint64_t>> hashes_;
    std::ofstream file_;
    size_t written_ = 0;
};

}  // namespace softkey::host
