#pragma once

#include <map>

#include "midp/media/midi_part.h"
#include "midp/media/output_effects.h"
#include "midp/media/play_state.h"

namespace softkey::midp {

// Turns performances into samples. It only follows the guest, which never sees it.
// Call advance() before each change, so that the change is heard at its exact instant.
class Mixer {
public:
    // Beyond this many, the oldest sound falls silent.
    static constexpr size_t kMaxChannels = 32;
    // Getting a voice to its place can take far longer than the call that asked for it. The mixer earns that effort as
    // time passes, saves up this much, and leaves a sound silent while it is in debt.
    static constexpr Time kMaxSavedEffort = std::chrono::milliseconds(250);

    explicit Mixer(Time start, std::shared_ptr<const SoundFont> font = nullptr);

    void advance(Time now);
    // Starts a sound, or jumps it to where its timeline says. `id` names it in the other calls.
    void play(uint64_t id, const PlayState& playState);
    // Takes over a new gain, tuning or ending.
    void adjust(uint64_t id, const PlayState& playState);
    void send(uint64_t id, MidiMessage message);
    void stop(uint64_t id);
    // Makes these the sounds that play. One that is already at its place keeps its voice.
    void follow(const std::map<uint64_t, const PlayState*>& playing);
    void setEffects(const OutputEffects& effects) { effects_ = effects; }

    // As mixSound. Anything before `from` is dropped.
    void take(Time from, Time until, std::vector<int16_t>& samples);
    // As collectMidi.
    void takeMidi(int phone, std::vector<MidiPart>& parts);

private:
    struct Channel {
        uint64_t id;
        PlayState playState;
        // Null until the effort can be spared.
        std::unique_ptr<Voice> voice;
        // Once the timeline has stopped: when its last notes have died away.
        Time silentAt{};
        // Whether the voice has given a MidiPart.
        bool hasGivenMidi = false;
    };

    Channel* find(uint64_t id);
    void cue(Channel& channel, Time position);
    void mix(Channel& channel, Time until);
    void render(Channel& channel, Time from, Time until);

    std::shared_ptr<const SoundFont> font_;
    std::vector<Channel> channels_;
    Time savedEffort_ = kMaxSavedEffort;
    Time mixedUntil_;
    // What has been mixed and not yet taken, which ends at mixedUntil_.
    std::vector<SoundFrame> pending_;
    int64_t firstPendingFrame_;
    std::vector<SoundFrame> scratch_;
    OutputEffects effects_;
    Equaliser equaliser_;
};

}  // namespace softkey::midp
