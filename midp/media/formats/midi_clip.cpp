#include "midp/media/formats/midi_clip.h"

#include <sonivox/eas.h>

#include <algorithm>
#include <bitset>
#include <utility>

#include "midp/media/formats/instruments.h"
#include "midp/media/formats/resampler.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {
namespace {

// Sonivox as a live instrument. Its own file player is not used, because media time has to follow the virtual clock
// whether or not anything is synthesised. If it cannot start, it is silent.
class Synthesiser {
public:
    Synthesiser() {
        if (EAS_Init(&engine_) != EAS_SUCCESS) engine_ = nullptr;
        // In decibels below 100. At its default of 90, ordinary tunes clip.
        constexpr EAS_I32 kVolume = 80;
        if (engine_) EAS_SetVolume(engine_, nullptr, kVolume);
        if (engine_ && EAS_OpenMIDIStream(engine_, &stream_, nullptr) != EAS_SUCCESS) stream_ = nullptr;
        block_.resize(config().mixBufferSize * config().numChannels);
    }
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;
    ~Synthesiser() {
        if (stream_) EAS_CloseMIDIStream(engine_, stream_);
        if (engine_) EAS_Shutdown(engine_);
    }

    static const S_EAS_LIB_CONFIG& config() { return *EAS_Config(); }

    void send(MidiMessage message) {
        std::array<EAS_U8, 3> bytes{message.status, EAS_U8(message.first & 0x7F), EAS_U8(message.second & 0x7F)};
        if (stream_) EAS_WriteMIDIStream(engine_, stream_, bytes.data(), 1 + message.dataBytes());
    }
    // It renders only whole blocks of its own size.
    void renderBlock(std::vector<SoundFrame>& frames) {
        EAS_I32 made = 0;
        if (!stream_ || EAS_Render(engine_, block_.data(), config().mixBufferSize, &made) != EAS_SUCCESS) return;
        appendFrames(std::span(block_).first(made * config().numChannels), config().numChannels, frames);
    }

private:
    EAS_DATA_HANDLE engine_ = nullptr;
    EAS_HANDLE stream_ = nullptr;
    std::vector<EAS_PCM> block_;
};

class MidiVoice final : public Voice {
public:
    explicit MidiVoice(std::span<const MidiEvent> events) : events_(events) {}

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
        const auto rate = double(Synthesiser::config().sampleRate);
        const Time block(int64_t(tuning.speed * 1e9 * double(Synthesiser::config().mixBufferSize) / rate));
        resampler_.render(out, rate / kSoundRate, [&](auto& frames) {
            position_ += block;
            sendUntil(position_);
            synthesiser_.renderBlock(frames);
        });
    }

    void send(MidiMessage message) override {
        if (message.kind() == MidiMessage::kProgram) programs_.at(message.channel()) = message.first;
        if (message.isNote() && message.channel() != MidiMessage::kDrumChannel) {
            // A note must stop at the pitch at which it started.
            uint8_t& sounded = soundedKeys_.at(keyOf(message));
            if (message.startsNote()) {
                const int program = programs_.at(message.channel());
                sounded = keyInRange(program, message.first + semitones_);
                message.second = velocityFor(program, message.second);
            }
            held_[keyOf(message)] = message.startsNote();
            message.first = sounded;
        }
        synthesiser_.send(message);
    }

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
            synthesiser_.send({status, kSustain, 0});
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
    Synthesiser synthesiser_;
    Resampler resampler_;
};

constexpr Time kMidiEventEffort{100};

class MidiClip final : public Clip {
public:
    MidiClip(ClipInfo info, std::vector<MidiEvent> events) : Clip(std::move(info)), events_(std::move(events)) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<MidiVoice>(events_); }
    Time effortToReach(Time position) const override {
        return kMidiEventEffort * (std::ranges::lower_bound(events_, position, {}, &MidiEvent::time) - events_.begin());
    }

private:
    std::vector<MidiEvent> events_;
};

}  // namespace

ClipPointer midiClip(ClipInfo info, std::vector<MidiEvent> events) {
    std::ranges::stable_sort(events, {}, &MidiEvent::time);
    info.kind = ClipInfo::Kind::Midi;
    info.bytes = events.size() * sizeof(MidiEvent);
    return std::make_shared<MidiClip>(std::move(info), std::move(events));
}

}  // namespace softkey::midp
