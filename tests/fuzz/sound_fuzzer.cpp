// Reads the input as a sound in any format, ringtones and tone sequences among them, and plays parts of it.
// It is also taken as the MIDI messages of several tunes that share the system's synthesiser.

#include "base/byte_reader.h"
#include "midp/media/formats/clip.h"
#include "midp/media/midi_merger.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

namespace {

void mergeAsMidi(ByteView input) {
    constexpr size_t kMostBytes = 2000;
    midp::MidiMerger merger([](midp::MidiMessage sent) {
        if (sent.first > 127 || sent.second > 127) throw std::logic_error("a data byte is out of range");
    });
    Time now{0};
    for (LenientBigEndianReader in(input.first(std::min(input.size(), kMostBytes))); !in.atEnd();) {
        const uint8_t tune = in.u8();
        const midp::MidiMessage message{static_cast<uint8_t>(0x80 + in.u8() % 0x70), in.u8(), in.u8()};
        merger.play({.tune = tune % 4U, .isFirst = tune > 250, .messages = {message}}, 1, now);
        merger.releaseStopped(now += std::chrono::milliseconds(10));
    }
}

}  // namespace

void tryInput(ByteView input) {
    mergeAsMidi(input);
    try {
        const midp::ClipPointer clip = midp::readClip(input);
        const std::unique_ptr<midp::Voice> voice = clip->open();
        std::vector<midp::SoundFrame> frames(256);
        for (const Time position : {Time(0), clip->info().length / 2, clip->info().length}) {
            voice->seek(position);
            voice->render(frames, {});
        }
        voice->finish();
    } catch (const midp::SoundFormatError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    std::vector<Bytes> found = filesIn("samples/sound/sounds", "");
    for (Bytes& file : filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures/sounds", "")) found.push_back(std::move(file));
    return found;
}

}  // namespace softkey::fuzz
