#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "base/os/midi_output.h"
#include "midp/media/midi_merger.h"

namespace softkey::midp {

// Plays the MIDI that a build cannot render on the system's synthesiser. A front end that plays sound owns one.
class SystemSynthesiser {
public:
    // Null where the build renders MIDI itself, or the system has no synthesiser. Throws std::runtime_error if that
    // cannot be opened.
    static std::unique_ptr<SystemSynthesiser> openIfNeeded();

    SystemSynthesiser();

    // The volume is from 0 to 1. When a tune's parts stop coming, its notes end by themselves.
    void play(std::span<const MidiPart> parts, float volume);

private:
    void watch(const std::stop_token& stop);

    MidiOutput output_;
    MidiMerger merger_;
    std::mutex mutex_;
    std::jthread watcher_;
};

}  // namespace softkey::midp
