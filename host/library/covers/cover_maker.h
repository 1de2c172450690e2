#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "host/library/covers/cover_files.h"

namespace softkey::host {

// Has covers taken by copies of this program at low priority, a process for each game. So a game that hangs or
// crashes there cannot harm the window.
class CoverMaker {
public:
    struct Order {
        std::string path;
        std::string hash;
        // Even if the cache has one.
        bool isRetake = false;
    };
    struct Taken {
        std::string hash;
        CoverRun run;
    };

    explicit CoverMaker(const std::string& cacheFolder) : files_(cacheFolder) {}
    ~CoverMaker();

    // Replaces the orders that have not been begun. The first is the most urgent.
    void order(const std::vector<Order>& orders);
    // Drops those, and ends the processes that are at work.
    void stop();
    std::vector<Taken> collect();

private:
    void work();
    // Nothing if it was stopped.
    std::optional<CoverRun> take(const Order& order, uint64_t stops);
    // False as soon as there has been another stop.
    bool waitBriefly(uint64_t stops);

    const CoverFiles files_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Order> orders_;
    // The hashes that are at work, or that wait to be collected.
    std::set<std::string> begun_;
    std::vector<Taken> taken_;
    uint64_t stops_ = 0;
    bool isClosing_ = false;
    std::once_flag hasComplained_;
    std::vector<std::jthread> threads_;
};

}  // namespace softkey::host
