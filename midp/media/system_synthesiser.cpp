#include "midp/media/system_synthesiser.h"

#include <condition_variable>

#include "base/os/system.h"
#include "midp/media/formats/synthesiser.h"

namespace softkey::midp {
namespace {

Time realTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace

std::unique_ptr<SystemSynthesiser> SystemSynthesiser::openIfNeeded() {
    return kIsWindows && !rendersMidi() ? std::make_unique<SystemSynthesiser>() : nullptr;
}

SystemSynthesiser::SystemSynthesiser()
    : merger_([this](MidiMessage message) { output_.send(message.status, message.first, message.second); }),
      watcher_([this](const std::stop_token& stop) { watch(stop); }) {}

void SystemSynthesiser::play(std::span<const MidiPart> parts, float volume) {
    const std::lock_guard lock(mutex_);
    for (const MidiPart& part : parts) merger_.play(part, volume, realTime());
}

// A front end that is paused may make no call at all.
void SystemSynthesiser::watch(const std::stop_token& stop) {
    std::condition_variable_any never;
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        never.wait_for(lock, stop, MidiMerger::kPatience / 4, [] { return false; });
        merger_.releaseStopped(realTime());
    }
}

}  // namespace softkey::midp
