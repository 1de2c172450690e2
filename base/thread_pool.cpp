#include "base/thread_pool.h"

#include <algorithm>

namespace softkey {

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        isStopping_ = true;
    }
    jobsCame_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::forEach(size_t count, const std::function<void(size_t)>& job) {
    const size_t wanted = std::min(count, threads_);
    while (helpers_.size() + 1 < wanted) helpers_.emplace_back([this] { help(); });

    std::unique_lock lock(mutex_);
    job_ = &job;
    count_ = count;
    begun_ = ended_ = 0;
    failures_.assign(count, nullptr);
    for (size_t woken = 1; woken < wanted; ++woken) jobsCame_.notify_one();
    takeJobs(lock);
    jobsEnded_.wait(lock, [this] { return ended_ == count_; });
    for (const std::exception_ptr& failure : failures_) {
        if (failure) std::rethrow_exception(failure);
    }
}

void ThreadPool::help() {
    std::unique_lock lock(mutex_);
    while (!isStopping_) {
        takeJobs(lock);
        jobsEnded_.notify_one();
        jobsCame_.wait(lock, [this] { return begun_ < count_ || isStopping_; });
    }
}

void ThreadPool::takeJobs(std::unique_lock<std::mutex>& lock) {
    while (begun_ < count_) {
        const size_t index = begun_++;
        lock.unlock();
        try {
            (*job_)(index);
        } catch (...) {
            failures_[index] = std::current_exception();
        }
        lock.lock();
        ++ended_;
    }
}

}  // namespace softkey
