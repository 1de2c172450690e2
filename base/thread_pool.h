#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace softkey {

// Shares out short jobs between the calling thread and a few helpers, which start when they are first needed.
// The caller takes jobs too, and waits only for those that a helper has begun, so a busy PC does not hold it up.
class ThreadPool {
public:
    // The count includes the caller's thread.
    explicit ThreadPool(size_t threads) : threads_(threads) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    // Calls `job` with each index below `count`, and returns when all have ended. If any throw, the rest still run, and
    // the exception of the lowest index is thrown here.
    void forEach(size_t count, const std::function<void(size_t)>& job);

private:
    void help();
    void takeJobs(std::unique_lock<std::mutex>& lock);

    size_t threads_;
    std::vector<std::thread> helpers_;
    std::mutex mutex_;
    std::condition_variable jobsCame_;
    std::condition_variable jobsEnded_;
    const std::function<void(size_t)>* job_ = nullptr;
    size_t count_ = 0;
    size_t begun_ = 0;
    size_t ended_ = 0;
    std::vector<std::exception_ptr> failures_;
    bool isStopping_ = false;
};

}  // namespace softkey
