#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace softkey::host {

// Does tasks in order on a thread of its own, so that the window need not wait for the disk. All that have been posted
// are done before it goes. A task must not throw.
class TaskQueue {
public:
    ~TaskQueue();

    void post(std::function<void()> task);
    // Waits until none is left.
    void finish();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    // The first stays here while it runs.
    std::deque<std::function<void()>> tasks_;
    bool isClosing_ = false;
    std::thread thread_;
};

}  // namespace softkey::host
