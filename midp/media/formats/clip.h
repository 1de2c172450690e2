#pragma once

#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/types.h"

namespace softkey::midp {

class SoundFont;

// One instant of sound at kSoundRate. Full scale is 1.
struct SoundFrame {
    float left = 0;
    float right = 0;
};

struct Tuning {
    double speed = 1;
    // Moves notes, and so has no effect on sampled sound.
    int semitones = 0;
};

// A channel message.
struct MidiMessage {
    static constexpr uint8_t kNoteOff = 0x80;
    static constexpr uint8_t kNoteOn = 0x90;
    static constexpr uint8_t kController = 0xB0;
    static constexpr uint8_t kProgram = 0xC0;
    static constexpr uint8_t kChannelPressure = 0xD0;
    static constexpr uint8_t kPitchBend = 0xE0;
    static constexpr uint8_t kDrumChannel = 9;

    uint8_t status = 0;
    uint8_t first = 0;
    uint8_t second = 0;

    uint8_t kind() const { return status & 0xF0; }
    int channel() const { return status & 0x0F; }
    int dataBytes() const { return kind() == kProgram || kind() == kChannelPressure ? 1 : 2; }
    bool isNote() const { return kind() == kNoteOn || kind() == kNoteOff; }
    bool startsNote() const { return kind() == kNoteOn && second != 0; }
};

// A clip as it is being heard. Voices hold decoders and synthesisers, and are never guest state.
class Voice {
public:
    virtual ~Voice() = default;

    virtual void seek(Time position) = 0;
    // Adds its next frames to `out`, and nothing once it has run out.
    virtual void render(std::span<SoundFrame> out, const Tuning& tuning) = 0;
    virtual void send(MidiMessage /*message*/) {}
    // The messages since the last call, if it is a voice that leaves them to the system's synthesiser.
    virtual std::optional<std::vector<MidiMessage>> takeUnplayedMidi() { return std::nullopt; }
    // The media has ended. Returns how long its last notes may ring on.
    virtual Time finish() { return {}; }
};

struct ClipInfo {
    static constexpr int32_t kDefaultMilliTempo = 120'000;

    std::string contentType;
    Time length{};
    // Whether it is made of notes, and whether those are MIDI.
    enum class Kind { Sampled, Tones, Midi } kind = Kind::Sampled;
    // Thousandths of a beat per minute, by the time from which each holds.
    std::map<Time, int32_t> milliTempos{{Time{}, kDefaultMilliTempo}};
    // By MetaDataControl's keys, in UTF-8.
    std::map<std::string, std::string> tags;
    size_t bytes = 0;
    // The work of writing out its repeats, which the size of a file does not show.
    size_t steps = 0;
};

// A sound that has been understood but not yet decoded. It never changes, so checkpoints share it.
class Clip {
public:
    static constexpr Time kMaxLength = std::chrono::hours(24);

    explicit Clip(ClipInfo info) : info_(std::move(info)) {}
    virtual ~Clip() = default;

    const ClipInfo& info() const { return info_; }
    // The clip must outlive the voice.
    virtual std::unique_ptr<Voice> open() const = 0;
    // The same, with its MIDI on these instruments. Null stands for the built-in ones. They too must outlive it.
    virtual std::unique_ptr<Voice> openOn(const SoundFont* /*font*/) const { return open(); }
    // Roughly, the host time that a voice needs to get to a position, beyond what any voice needs.
    virtual Time effortToReach(Time /*position*/) const { return {}; }

private:
    ClipInfo info_;
};

using ClipPointer = std::shared_ptr<const Clip>;

// The bytes are not sound that Softkey can play. The message says why.
class SoundFormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Goes by the content alone. Of a damaged file, it keeps what precedes the damage. Throws SoundFormatError.
ClipPointer readClip(ByteView bytes);

}  // namespace softkey::midp
