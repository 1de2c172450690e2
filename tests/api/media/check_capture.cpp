// Checks the pitch, length and level of each sound in a capture of samples/sound.

#include <sndfile.h>

#include <cstdio>
#include <string_view>

#include "midp/media/formats/synthesiser.h"
#include "tests/api/media/sound_meter.h"

namespace {

using softkey::sound_meter::Burst;

struct Expected {
    const char* name;
    double hertz;
    double seconds;
    // As a share of full scale; 0 where the format does not fix it.
    double level = 0;
    double secondHertz = 0;
};

// The sample's recordings have an amplitude of 10000.
constexpr double kRecorded = 10000.0 / 32768;

constexpr Expected kExpected[] = {
    {"MIDI", 659.26, 0.5},
    {"WAV, 16-bit", 698.46, 0.5, kRecorded},
    {"WAV, 8-bit", 783.99, 0.5, kRecorded},
    {"WAV, ADPCM", 880, 0.5, kRecorded},
    {"MP3", 987.77, 0.5, kRecorded},
    {"AMR", 523.25, 0.5},
    {"iMelody", 987.77, 0.5},
    {"SMAF", 783.99, 0.5},
    {"Tone", 523.25, 0.5},
    {"Tone sequence", 587.33, 0.5},
    {"Live MIDI", 698.46, 0.5},
    {"Nokia ringtone", 880, 0.48},
    {"Siemens melody", 440, 0.5},
    {"Samsung clip", 783.99, 0.5},
    {"Two at once", 698.46, 0.5, kRecorded, 880},
    {"Half volume", 698.46, 0.5, kRecorded / 2},
    {"Looped", 698.46, 1, kRecorded},
    {"From halfway", 698.46, 0.25, kRecorded},
    {"Double rate", 1396.92, 0.25, kRecorded},
    {"MIDI again", 659.26, 0.5},
    {"MIDI, restored", 659.26, 0.3},
};

bool isMadeOfMidi(const Expected& sound) {
    const std::string_view name = sound.name;
    return name.find("MIDI") != std::string_view::npos || name == "SMAF" || name == "Samsung clip";
}

bool near(double value, double expected, double share) {
    return std::abs(value - expected) <= expected * share;
}

bool check(const Burst& burst, const Expected& expected) {
    const double pitch = burst.pitch();
    const double level = burst.level(expected.hertz);
    const bool rightPitch = expected.secondHertz == 0 ? near(pitch, expected.hertz, 0.01)
                                                      : near(burst.level(expected.secondHertz), expected.level, 0.1);
    const bool right = rightPitch && near(burst.seconds(), expected.seconds, 0.08) &&
                       (expected.level == 0 || near(level, expected.level, 0.1));
    std::printf("%-15s %7.1f Hz %6.3f s  level %.3f  %s\n", expected.name, pitch, burst.seconds(), level,
                right ? "ok" : "WRONG");
    return right;
}

}  // namespace

int main(int argc, char** argv) {
    SF_INFO info{};
    SNDFILE* file = argc == 2 ? sf_open(argv[1], SFM_READ, &info) : nullptr;
    if (!file || info.channels != 2 || info.samplerate != 44100) {
        std::puts("usage: check_capture FILE.wav (stereo, 44.1 kHz)");
        return 2;
    }
    std::vector<int16_t> samples(info.frames * 2);
    sf_readf_short(file, samples.data(), info.frames);
    sf_close(file);

    const std::vector<Burst> bursts = softkey::sound_meter::findBursts(samples);
    std::vector<Expected> expected(std::begin(kExpected), std::end(kExpected));
    // Where the system's synthesiser plays the notes, a capture has none of them.
    if (!softkey::midp::rendersMidi()) std::erase_if(expected, isMadeOfMidi);
    bool right = bursts.size() == expected.size();
    std::printf("%zu sounds of %zu\n", bursts.size(), expected.size());
    for (size_t i = 0; i < std::min(bursts.size(), expected.size()); ++i) right &= check(bursts[i], expected[i]);
    return right ? 0 : 1;
}
