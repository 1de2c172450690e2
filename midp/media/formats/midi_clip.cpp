#include "midp/media/formats/midi_clip.h"

#include <algorithm>
#include <bitset>
#include <utility>

#include "base/missing_library.h"
#include "base/os/system.h"
#include "midp/media/formats/resampler.h"
#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/synthesiser.h"
#include "midp/media/sound_font.h"

namespace softkey::midp {
namespace {

class MidiVoice final : public Voice {
public:
    MidiVoice(std::span<const MidiEvent> events, const SoundFont* font)
        : events_(events), synthesiser_(font ? font->openSynthesiser() : openSynthesiser()) {}

    void seek(Time position) override {
        // A drum beat at the very end of a loop belongs to the pass that is ending.
        if (next_ > 0) endPass();
        // Instruments and controllers become what the tune has made them by then, and long notes start again.
        std::array<MidiMessage, kKeys> held{};
        for (next_ = 0; next_ < events_.size() && events_[next_].time < position; ++next_) {
            const MidiMessage message = events_[next_].message;
            if (message.isNote()) {
                held.at(keyOf(message)) = message;
            } else {
                send(message);
            }
        }
        resumed_.clear();
        std::ranges::copy_if(held, std::back_inserter(resumed_), [](MidiMessage note) {
            return note.startsNote() && note.channel() != MidiMessage::kDrumChannel;
        });
        position_ = position;
    }

    void render(std::span<SoundFrame> out, const Tuning& tuning) override {
        semitones_ = tuning.semitones;
        for (const MidiMessage note : std::exchange(resumed_, {})) send(note);
        const auto rate = double(synthesiser_->sampleRate());
        const Time block(int64_t(tuning.speed * 1e9 * synthesiser_->blockFrames() / rate));
        resampler_.render(out, rate / kSoundRate, [&](auto& frames) {
            position_ += block;
            sendUntil(position_);
            synthesiser_->renderBlock(frames);
        });
    }

    void send(MidiMessage message) override {
        if (message.kind() == MidiMessage::kProgram) programs_.at(message.channel()) = message.first;
        if (message.isNote() && message.channel() != MidiMessage::kDrumChannel) {
            // A note must stop at the pitch at which it started.
            uint8_t& sounded = soundedKeys_.at(keyOf(message));
            if (message.startsNote()) {
                const MidiMessage fitted =
                    synthesiser_->fitNote(message, programs_.at(message.channel()), message.first + semitones_);
                sounded = fitted.first;
                message.second = fitted.second;
            }
            held_[keyOf(message)] = message.startsNote();
            message.first = sounded;
        }
        synthesiser_->send(message);
    }

    std::optional<std::vector<MidiMessage>> takeUnplayedMidi() override { return synthesiser_->takeUnplayed(); }

    Time finish() override {
        endPass();
        return std::chrono::milliseconds(1500);
    }

private:
    static constexpr int kChannels = 16;
    static constexpr int kKeys = kChannels * 128;

    static int keyOf(MidiMessage note) { return note.channel() * 128 + (note.first & 0x7F); }

    void sendUntil(Time end) {
        // Far more than a tune has in one block of sound. Any beyond it come late.
        constexpr size_t kMaxAtOnce = 1024;
        const size_t last = std::min(events_.size(), next_ + kMaxAtOnce);
        for (; next_ < last && events_[next_].time < end; ++next_) send(events_[next_].message);
    }
    void endPass() {
        constexpr uint8_t kSustain = 64;
        sendUntil(position_ + std::chrono::milliseconds(20));
        for (uint8_t status = MidiMessage::kController; status < MidiMessage::kController + kChannels; ++status) {
            synthesiser_->send({status, kSustain, 0});
        }
        // One by one, because Sonivox answers "all notes off" by cutting them dead.
        for (int key = 0; key < kKeys; ++key) {
            if (held_[key]) send({uint8_t(MidiMessage::kNoteOff | key / 128), uint8_t(key % 128)});
        }
    }

    std::span<const MidiEvent> events_;
    size_t next_ = 0;
    Time position_{};
    int semitones_ = 0;
    std::bitset<kKeys> held_;
    std::array<uint8_t, kKeys> soundedKeys_{};
    std::array<uint8_t, kChannels> programs_{};
    std::vector<MidiMessage> resumed_;
    std::unique_ptr<Synthesiser> synthesiser_;
    Resampler resampler_;
};

constexpr Time kMidiEventEffort{100};

class MidiClip final : public Clip {
public:
    MidiClip(ClipInfo info, std::vector<MidiEvent> events) : Clip(std::move(info)), events_(std::move(events)) {}

    std::unique_ptr<Voice> open() const override { return openOn(nullptr); }
    std::unique_ptr<Voice> openOn(const SoundFont* font) const override {
        return std::make_unique<MidiVoice>(events_, font);
    }
    Time effortToReach(Time position) const override {
        return kMidiEventEffort * (std::ranges::lower_bound(events_, position, {}, &MidiEvent::time) - events_.begin());
    }

private:
    std::vector<MidiEvent> events_;
};

}  // namespace

ClipPointer midiClip(ClipInfo info, std::vector<MidiEvent> events) {
    if (!rendersMidi() && !kIsWindows) throw MissingLibraryError("MIDI", "Sonivox");
    std::ranges::stable_sort(events, {}, &MidiEvent::time);
    info.kind = ClipInfo::Kind::Midi;
    info.bytes = events.size() * sizeof(MidiEvent);
    return std::make_shared<MidiClip>(std::move(info), std::move(events));
}

}  // namespace softkey::midp
