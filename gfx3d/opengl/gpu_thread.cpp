#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

#include "gfx3d/opengl/device.h"

namespace softkey::gfx3d {
namespace {

// The context lives on a thread of its own, where it cannot clash with a window's and never has to be switched.
class GpuThread final : public Gpu {
public:
    GpuThread();
    GpuThread(const GpuThread&) = delete;
    GpuThread& operator=(const GpuThread&) = delete;
    ~GpuThread() override;

    uint64_t run(const Job& job, uint64_t ticket) override;

private:
    void call(std::function<void()> task);
    void serve();
    void stop();

    std::unique_ptr<Device> device_;
    std::mutex callers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> task_;
    std::exception_ptr failure_;
    bool stopping_ = false;
    std::thread thread_;
};

GpuThread::GpuThread() : thread_([this] { serve(); }) {
    try {
        call([this] { device_ = std::make_unique<Device>(); });
    } catch (...) {
        stop();
        throw;
    }
}

GpuThread::~GpuThread() {
    stop();
}

uint64_t GpuThread::run(const Job& job, uint64_t ticket) {
    call([&] { ticket = device_->run(job, ticket); });
    return ticket;
}

void GpuThread::call(std::function<void()> task) {
    const std::lock_guard turn(callers_);
    std::unique_lock lock(mutex_);
    task_ = std::move(task);
    changed_.notify_all();
    changed_.wait(lock, [this] { return !task_; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void GpuThread::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return task_ || stopping_; });
        if (stopping_) break;
        try {
            task_();
        } catch (...) {
            failure_ = std::current_exception();
        }
        task_ = nullptr;
        changed_.notify_all();
    }
    device_.reset();
}

void GpuThread::stop() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

}  // namespace

std::shared_ptr<Gpu> Gpu::shared() {
    static std::mutex mutex;
    static std::weak_ptr<Gpu> running;
    const std::lock_guard lock(mutex);
    std::shared_ptr<Gpu> gpu = running.lock();
    if (!gpu) running = gpu = std::make_shared<GpuThread>();
    return gpu;
}

}  // namespace softkey::gfx3d
