#include "vm/runtime/sampler.h"

#include <utility>

#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

constexpr Time kShortestInterval = std::chrono::microseconds(5);
constexpr uint32_t kIntervalSpreadNanos = 10'000;
constexpr size_t kMostSampledFrames = 128;
constexpr size_t kMostSampledCalls = 1 << 20;

}  // namespace

void Sampler::ran(Time elapsed, bool canSample) {
    unsampled_ += elapsed;
    if (!canSample || unsampled_ < interval_) return;
    std::span<const CallFrame> frames = machine_.thread().stack.frames();
    // A thread is stopped just inside a call, before the method has done anything.
    if (frames.back().at == frames.back().method->entry) frames = frames.first(frames.size() - 1);
    add(frames, nullptr, std::exchange(unsampled_, Time(0)));
    // A fixed interval could keep in step with a loop.
    noise_ = noise_ * 1'664'525 + 1'013'904'223;
    interval_ = kShortestInterval + Time((noise_ >> 8) % kIntervalSpreadNanos);
}

void Sampler::charge(Time cost) {
    Clock& clock = machine_.scheduler().clock;
    const Time before = clock.now();
    clock.charge(cost);
    add(machine_.thread().stack.frames(), machine_.runningNative, clock.now() - before);
    unsampled_ -= clock.now() - before;
}

void Sampler::add(std::span<const CallFrame> frames, const Method* native, Time time) {
    const std::lock_guard lock(profile_->mutex_);
    uint32_t node = 0;
    const auto enter = [&](const Method& method) {
        const uint64_t key = uint64_t{node} << 32 | method.id;
        if (const auto found = nodes_.find(key); found != nodes_.end()) {
            node = found->second;
        } else if (std::max(nodes_.size(), profile_->nodes_.size()) < kMostSampledCalls) {
            node = nodes_[key] = profile_->nodeFor(node, method);
        }
    };
    for (const CallFrame& frame : frames.last(std::min(frames.size(), kMostSampledFrames))) {
        if (!machine_.known.startsThread(*frame.method)) enter(*frame.method);
    }
    if (native) enter(*native);
    profile_->nodes_[node].time += time;
}

}  // namespace softkey::vm
