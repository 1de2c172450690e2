#pragma once

#include <chrono>

#include "host/workbench/result.h"

namespace softkey::host {

// A bar on a terminal, and a line for each case anywhere else. It writes to stderr.
class Progress {
public:
    Progress(size_t total, size_t alreadyDone);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void add(const Result& result);

private:
    void drawBar() const;

    size_t total_;
    size_t resumed_;
    size_t done_;
    size_t failed_ = 0;
    bool isTerminal_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace softkey::host
