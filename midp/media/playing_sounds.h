#pragma once

#include <vector>

#include "midp/media/mixer.h"
#include "midp/media/playback.h"
#include "vm/native/links.h"

namespace softkey::midp {

// Keeps a sound alive while it plays, even if the game has dropped its player.
struct PlayingSounds : vm::Native<PlayingSounds> {
    static constexpr const char* kTypeName = "midp.PlayingSounds";

    void trace(vm::Tracer& tracer) override { tracer(playing); }
    void serialize(Archive& archive) override {
        archive("playing", playing);
        archive.deadline("wakeAt", wakeAt);
        archive("effects", effects);
        archive.require(playing.size() <= Playback::kMaxPlaying, "too many sounds play");
    }
    void checkLinks(Archive& archive) override {
        for (const Playback* playback : playing) {
            archive.require(playback && playback->playState().timeline.running(), "one of them does not play");
        }
    }

    std::vector<Playback*> playing;
    Time wakeAt = kNever;
    OutputEffects effects;
};

// The mixer, brought up to `now`; null if nobody listens.
Mixer* mixerAt(vm::Vm& vm, Time now);

}  // namespace softkey::midp
