#include "jsr184/gl/gpu.h"

#include <utility>

#include "jsr184/gl/device.h"

namespace softkey::m3g {

std::shared_ptr<Gpu> Gpu::shared() {
    static std::mutex mutex;
    static std::weak_ptr<Gpu> running;
    const std::lock_guard lock(mutex);
    std::shared_ptr<Gpu> gpu = running.lock();
    if (!gpu) running = gpu = std::make_shared<Gpu>();
    return gpu;
}

Gpu::Gpu() : thread_([this] { serve(); }) {
    try {
        call([this] { device_ = std::make_unique<Device>(); });
    } catch (...) {
        stop();
        throw;
    }
}

Gpu::~Gpu() {
    stop();
}

uint64_t Gpu::run(const Job& job, uint64_t ticket) {
    call([&] { ticket = device_->run(job, ticket); });
    return ticket;
}

void Gpu::call(std::function<void()> task) {
    const std::lock_guard turn(callers_);
    std::unique_lock lock(mutex_);
    task_ = std::move(task);
    changed_.notify_all();
    changed_.wait(lock, [this] { return !task_; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Gpu::serve() {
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

void Gpu::stop() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

}  // namespace softkey::m3g
