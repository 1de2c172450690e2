#include "midp/media/formats/smaf_sequence.h"

#include <array>

#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

constexpr size_t kMaxWaveCues = 1 << 14;

void addSmafEvent(SmafScore& score, Time time, int kind, int channel, int first, int second = 0) {
    if (score.events.size() >= kMaxMidiEvents || time > Clip::kMaxLength) return;
    score.events.push_back(
        {time, {uint8_t(kind | channel), uint8_t(std::clamp(first, 0, 127)), uint8_t(second & 0x7F)}});
    score.length = std::max(score.length, time);
}

void addSmafNote(SmafScore& score, Time time, Time gate, int channel, int key, int velocity) {
    if (gate == Time(0)) return;
    addSmafEvent(score, time, MidiMessage::kNoteOn, channel, key, velocity);
    addSmafEvent(score, time + gate, MidiMessage::kNoteOff, channel, key);
}

// One byte, or two for 128 and above.
int handyQuantity(SoundReader& in) {
    const int first = in.u8();
    return first < 0x80 ? first : ((first & 0x7F) << 7 | in.u8()) + 128;
}

// Calls note(time, code, gate) and control(time, code, value) for a sequence of the handy phone standard.
template <class Note, class Control>
Time walkHandySequence(ByteView sequence, SmafScore::Timebase timebase, const Note& note, const Control& control) {
    Time time{};
    for (SoundReader in(sequence); !in.atEnd() && time < Clip::kMaxLength;) {
        time += timebase.delay * handyQuantity(in);
        const uint8_t code = in.u8();
        if (code == 0xFF) {
            if (in.u8() == 0xF0) in.take(in.u8());
        } else if (code != 0) {
            note(time, code, timebase.gate * handyQuantity(in));
        } else {
            const uint8_t kind = in.u8();
            if (kind == 0) break;
            // The short forms, which carry their value in the same byte, are only fine shading.
            if ((kind & 0x30) == 0x30) control(time, kind, in.u8());
        }
    }
    return std::min(time, Clip::kMaxLength);
}

}  // namespace

std::vector<SmafScore::WaveCue> SmafScore::readMobile(ByteView sequence, Timebase timebase) {
    constexpr int kBankSelect = 0;
    constexpr int kBankSelectLow = 32;
    constexpr int kDrumBank = 0x7D;
    std::vector<WaveCue> cues;
    std::array<int, 16> velocities{};
    velocities.fill(64);
    std::array<bool, 16> drums{};
    drums[MidiMessage::kDrumChannel] = true;

    Time time{};
    for (SoundReader in(sequence); !in.atEnd();) {
        time += timebase.delay * in.quantity();
        const MidiMessage event{in.u8()};
        const int channel = event.channel();
        if (event.status < 0x80 || time > Clip::kMaxLength) break;
        length = std::max(length, time);
        if (event.status == 0xF0) {
            in.take(in.quantity());
        } else if (event.status > 0xF0) {
            if (in.u8() != 0) break;
        } else if (event.isNote()) {
            const int key = in.u8();
            if (event.kind() == MidiMessage::kNoteOn) velocities.at(channel) = in.u8();
            const Time gate = timebase.gate * in.quantity();
            // The keys below and above a drum kit start recorded sound.
            const int wave = !drums.at(channel) ? 0 : key <= 12 ? key + 1 : key >= 92 && key <= 110 ? key - 78 : 0;
            if (wave != 0 && cues.size() < kMaxWaveCues) cues.push_back({time, wave});
            const int target = drums.at(channel) ? MidiMessage::kDrumChannel : channel;
            if (wave == 0) addSmafNote(*this, time, gate, target, key, velocities.at(channel));
        } else {
            const int first = in.u8();
            const int second = event.dataBytes() == 2 ? in.u8() : 0;
            const bool isController = event.kind() == MidiMessage::kController;
            if (isController && first == kBankSelect) {
                drums.at(channel) = second == kDrumBank;
                // General MIDI 2's bank for tuned instruments frees channel 10 from its drums.
                if (second != kDrumBank) addSmafEvent(*this, time, event.kind(), channel, kBankSelect, 0x79);
            } else if (isController ? first != kBankSelectLow : !drums.at(channel)) {
                addSmafEvent(*this, time, event.kind(), channel, first, second);
            }
        }
    }
    return cues;
}

void SmafScore::readHandy(ByteView sequence, Timebase timebase, int firstChannel) {
    enum Control { Program = 0, Bank = 1, OctaveShift = 2, Modulation = 3, Bend = 4, Volume = 7, Pan = 10, Swell = 11 };
    struct Channel {
        int program = 0;
        int octaves = 0;
        bool drum = false;
    };
    std::array<Channel, 4> channels;
    // Sixteen tuned channels do not fit beside MIDI's drums, so the last two share one.
    const auto midiChannel = [&](uint8_t code) {
        const int number = firstChannel + (code >> 6);
        return std::min(number < MidiMessage::kDrumChannel ? number : number + 1, 15);
    };
    const auto note = [&](Time time, uint8_t code, Time gate) {
        constexpr int kVelocity = 100;
        const Channel& channel = channels.at(code >> 6);
        const int key = (code & 15) + 12 * (3 + (code >> 4 & 3) + channel.octaves);
        // On a drum channel, the program chooses the drum.
        addSmafNote(*this, time, gate, channel.drum ? MidiMessage::kDrumChannel : midiChannel(code),
                    channel.drum ? channel.program : key, kVelocity);
    };
    const auto control = [&](Time time, uint8_t code, int value) {
        Channel& channel = channels.at(code >> 6);
        const auto send = [&](int kind, int first, int second) {
            addSmafEvent(*this, time, kind, midiChannel(code), first, second);
        };
        switch (code & 15) {
            case Program: send(MidiMessage::kProgram, channel.program = value, 0); break;
            case Bank: channel.drum = value >= 0x80; break;
            case OctaveShift: channel.octaves = value < 0x80 ? value & 7 : -(value & 7); break;
            case Modulation: send(MidiMessage::kController, 1, value); break;
            case Bend: send(MidiMessage::kPitchBend, 0, value); break;
            case Volume:
            case Pan:
            case Swell: send(MidiMessage::kController, code & 15, value); break;
            default: break;
        }
    };
    const Time end = walkHandySequence(sequence, timebase, note, control);
    length = std::max(length, end);
}

std::vector<SmafScore::WaveCue> SmafScore::readAudio(ByteView sequence, Timebase timebase) {
    std::vector<WaveCue> cues;
    const auto cue = [&](Time time, uint8_t code, Time /*gate*/) {
        if (cues.size() < kMaxWaveCues) cues.push_back({time, code & 0x3F});
    };
    length = std::max(length, walkHandySequence(sequence, timebase, cue, [](Time, uint8_t, int) {}));
    return cues;
}

Bytes expandSmafSequence(ByteView compressed) {
    SoundReader header(compressed);
    // A tree of one leaf would give any number of bytes from no bits.
    const size_t size = std::min<size_t>({header.u32(), 8 * compressed.size(), kMaxMidiEvents});
    BitReader in(header.rest());

    // The tree comes first, in prefix order: 1 for a fork, or 0 and a byte for a leaf. Forks are numbered from 256.
    constexpr uint32_t kFirstFork = 256;
    std::vector<std::array<uint32_t, 2>> forks;
    const auto readNode = [&](const auto& self) -> uint32_t {
        if (in.bits(1) == 0 || forks.size() >= 255) return in.bits(8);
        const size_t fork = forks.size();
        forks.emplace_back();
        const uint32_t left = self(self);
        const uint32_t right = self(self);
        forks[fork] = {left, right};
        return kFirstFork + fork;
    };
    const uint32_t root = readNode(readNode);

    Bytes expanded;
    while (expanded.size() < size && !in.overran()) {
        uint32_t node = root;
        while (node >= kFirstFork) node = forks[node - kFirstFork].at(in.bits(1));
        expanded.push_back(node);
    }
    return expanded;
}

}  // namespace softkey::midp
