#pragma once

#include "base/shared.h"
#include "midp/media/clip_source.h"
#include "midp/media/mixer.h"
#include "vm/vm.h"

namespace softkey::midp {

// The native half of softkey.media.Playback: one sound and its place on the virtual clock.
class Playback : public vm::Native<Playback> {
public:
    static constexpr const char* kTypeName = "midp.Playback";
    static constexpr size_t kMaxPlaying = 256;

    explicit Playback(uint64_t id = 0);

    size_t extraBytes() const override {
        return source_->bytes() + info().bytes + playState_.midi.messages().size() * sizeof(MidiMessage);
    }
    const char* peerClass() const override { return "softkey/media/Playback"; }
    void serialize(Archive& archive) override;
    void afterLoading(vm::Vm& vm) override;

    uint64_t id() const { return id_; }
    const PlayState& playState() const { return playState_; }
    const ClipInfo& info() const { return playState_.clip->info(); }

    // Stops, and starts afresh with another clip, which was read from `source`.
    void load(vm::Vm& vm, ClipSource source, ClipPointer clip);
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

    // Names it to the mixer.
    uint64_t id_;
    Shared<ClipSource> source_;
    PlayState playState_;
};

void setOutputEffects(vm::Vm& vm, const OutputEffects& effects);

// For the media thread: parks until a playback has something to report, and returns it. Returns null instead soon
// after wakeMediaThread.
Playback* awaitPlayback(vm::Vm& vm);
void wakeMediaThread(vm::Vm& vm);

}  // namespace softkey::midp
