#include "host/workbench/progress.h"

#include <fmt/core.h>

#include <cstdio>

#include "base/os/console.h"

namespace softkey::host {
namespace {

constexpr const char* kClearLine = "\r\033[K";

}  // namespace

Progress::Progress(size_t total, size_t alreadyDone)
    : total_(total), resumed_(alreadyDone), done_(alreadyDone), isTerminal_(isStderrATerminal()) {
    drawBar();
}

Progress::~Progress() {
    if (isTerminal_) std::fputs(kClearLine, stderr);
}

void Progress::add(const Result& result) {
    ++done_;
    failed_ += result.hasFailed() ? 1 : 0;
    if (!isTerminal_) {
        std::fputs(fmt::format("[{}/{}] {} {}\n", done_, total_, toString(result.verdict), result.id).c_str(), stderr);
    }
    drawBar();
}

void Progress::drawBar() const {
    if (!isTerminal_) return;
    constexpr size_t kWidth = 30;
    const size_t filled = kWidth * done_ / total_;
    std::string line = fmt::format("{}[{:#<{}}{:.<{}}] {}/{}, {} failed", kClearLine, "", filled, "", kWidth - filled,
                                   done_, total_, failed_);
    if (done_ > resumed_) {
        const auto left = (std::chrono::steady_clock::now() - start_) / (done_ - resumed_) * (total_ - done_);
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(left).count();
        line += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    std::fputs(line.c_str(), stderr);
}

}  // namespace softkey::host
