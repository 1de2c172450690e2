#include "samples/racer/assets/audio.h"

#include <functional>
#include <map>
#include <string_view>

#include "samples/racer/assets/art.h"

namespace softkey::racer {
namespace {

constexpr int kWavRate = 8000;

void appendText(Bytes& bytes, std::string_view text) {
    bytes.insert(bytes.end(), text.begin(), text.end());
}

// 8-bit mono, which every phone plays.
Bytes wav(int samples, const std::function<float(int)>& sampleAt) {
    Bytes bytes;
    const auto words = [&](std::initializer_list<int> values) {
        for (const int value : values)
            bytes.insert(bytes.end(), {uint8_t(value), uint8_t(value >> 8), uint8_t(value >> 16), 0});
    };
    appendText(bytes, "RIFF");
    words({36 + samples});
    appendText(bytes, "WAVEfmt ");
    words({16, 1 | 1 << 16, kWavRate, kWavRate, 1 | 8 << 16});
    appendText(bytes, "data");
    words({samples});
    for (int i = 0; i < samples; ++i) bytes.push_back(uint8_t(128 + 127 * glm::clamp(sampleAt(i), -1.0F, 1.0F)));
    return bytes;
}

using MidiScore = std::multimap<int, std::array<uint8_t, 3>>;

// Eight bars in A minor, timed in quavers.
MidiScore theme() {
    constexpr int kRoots[] = {45, 45, 41, 43, 45, 45, 41, 40};
    // Semitones above A4 as letters from 'a'; a dash holds the note and a dot is a rest.
    constexpr std::string_view kTune = "h-h.fh.km-k.h-f.i-i.hi.mk-i.h-f.h-h.fh.kp-o.m-k.m-i.m-p.o---l-h.";
    MidiScore score;
    const auto play = [&](int channel, int key, int velocity, int start, int length) {
        score.insert({start, {uint8_t(0x90 | channel), uint8_t(key), uint8_t(velocity)}});
        score.insert({start + length, {uint8_t(0x80 | channel), uint8_t(key), 0}});
    };
    for (int step = 0; step < std::ssize(kTune); ++step) {
        if (kTune[step] >= 'a')
            play(0, 69 + kTune[step] - 'a', 76, step, int(kTune.find_first_not_of('-', step + 1)) - step);
        play(1, kRoots[step / 8] + (step % 2) * 12 - 12, 100, step, 1);
        play(9, step % 4 == 0 ? 36 : step % 4 == 2 ? 38 : 42, 90, step, 1);
    }
    return score;
}

}  // namespace

Bytes engineWav(int note) {
    constexpr int kSamples = kWavRate / 2;
    // A whole number of cycles, so that the loop has no seam.
    const float cycles = std::round(15 * float(softkey::strict::pow(2, float(note) / 7.5F)));
    return wav(kSamples, [=](int i) {
        const float phase = kTurn * cycles * float(i) / kSamples;
        float sum = 0.5F * sine(phase);
        for (const float harmonic : {2.0F, 3.0F, 4.0F, 6.0F, 8.0F, 10.0F})
            sum += sine(harmonic * (phase + 1)) * 1.6F / harmonic;
        return 0.4F * sum + 0.06F * (hashed(i, note) - 0.5F);
    });
}

Bytes bumpWav() {
    return wav(kWavRate / 4, [](int i) {
        return (sine(float(i) * 0.06F) + 1.2F * (hashed(i / 3, 0) - 0.5F)) *
               float(softkey::strict::exp(float(-i) / 400));
    });
}

Bytes themeMidi() {
    constexpr int kTicksPerQuaver = 12;
    // 150 beats a minute, a sawtooth lead and a synthesised bass.
    Bytes track{0, 0xFF, 0x51, 3, 0x06, 0x1A, 0x80, 0, 0xC0, 81, 0, 0xC1, 38};
    int now = 0;
    for (const auto& [step, message] : theme()) {
        track.insert(track.end(), {uint8_t((step - now) * kTicksPerQuaver), message[0], message[1], message[2]});
        now = step;
    }
    track.insert(track.end(), {0, 0xFF, 0x2F, 0});

    Bytes file;
    appendText(file, "MThd");
    file.insert(file.end(), {0, 0, 0, 6, 0, 0, 0, 1, 0, 2 * kTicksPerQuaver});
    appendText(file, "MTrk");
    file.insert(file.end(), {0, 0, uint8_t(track.size() >> 8), uint8_t(track.size())});
    file.insert(file.end(), track.begin(), track.end());
    return file;
}

}  // namespace softkey::racer
