#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "host/core/session/input.h"

namespace softkey::host {

// The script of a run so far, kept on disk in case the process dies. It need not survive a power cut, so it is never
// synced.
class Journal {
public:
    Journal(const std::string& path, int midlet, Time end);

    // Replaces all that it held.
    void write(const std::vector<TimedInput>& inputs);

private:
    std::ofstream file_;
    int midlet_;
    Time end_;
    size_t length_ = 0;
};

}  // namespace softkey::host
