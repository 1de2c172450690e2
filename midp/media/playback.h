#pragma once

#include "midp/media/mixer.h"
#include "vm/vm.h"

namespace softkey::midp {

// The native half of softkey.media.Playback: one sound and its place on the virtual clock.
class Playback : public vm::Native<Playback> {
public:
    static constexpr size_t kMaxPlaying = 256;

    explicit Playback(uint64_t id);

    size_t extraBytes() const override {
        return info().bytes + playState_.midi.messages().size() * sizeof(MidiMessage);
    }

    uint64_t id() const { return id_; }
    const PlayState& playState() const { return playState_; }
    const ClipInfo& info() const { return playState_.clip->info(); }

    // Stops, and starts afresh with another clip.
    void load(vm::Vm& vm, ClipPointer clip);
    // Returns false if kMaxPlaying sounds are playing already.
    bool start(vm::Vm& vm);
    void stop(vm::Vm& vm);
    void seek(vm::Vm& vm, Time position);
    void setPasses(vm::Vm& vm, int32_t passes);
    void setStopPosition(vm::Vm& vm, Time position);
    void setGain(vm::Vm& vm, float gain);
    void setPan(vm::Vm& vm, float pan);
    void setTuning(vm::Vm& vm, Tuning tuning);
    void send(vm::Vm& vm, MidiMessage message);
    // The next thing that has happened and has not yet been reported.
    Timeline::Event poll(vm::Vm& vm);

private:
    void changed(vm::Vm& vm);

    uint64_t id_;
    PlayState playState_;
};

void setOutputEffects(vm::Vm& vm, const OutputEffects& effects);

// For the media thread: parks until a playback has something to report, and returns it. Returns null instead soon
// after wakeMediaThread.
Playback* awaitPlayback(vm::Vm& vm);
void wakeMediaThread(vm::Vm& vm);

}  // namespace softkey::midp
