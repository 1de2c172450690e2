#pragma once

#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// The frequency of a MIDI note number: 69 is 440 Hz.
float noteFrequency(int note);
// Of a ringtone's note: whole for a division of 0, half for 1, and so on; then plain, dotted, double-dotted or triplet.
Time noteLength(int beatsPerMinute, int division, int modifier);

// Builds a clip of plain tones, one after another.
class ToneWriter {
public:
    // Repeats nest, so a few bytes can ask for any number of tones.
    static constexpr size_t kMaxTones = 1 << 16;
    // How much of a melody that repeats for ever is written out.
    static constexpr Time kEndlessLength = std::chrono::minutes(5);

    enum class Style { Natural, Continuous, Staccato };

    struct Tone {
        Time start;
        Time end;
        float hertz;
        float volume;
    };

    // Zero hertz is a rest. Does nothing once full.
    void add(float hertz, Time length, float volume = 1, Style style = Style::Continuous);
    // Counts one instruction of a melody, since repeats can go round without adding a tone. False once the reader
    // should stop.
    bool step() { return ++steps_ <= kMaxSteps && !full(); }
    Time length() const { return length_; }
    ClipPointer finish(std::string contentType);

private:
    static constexpr size_t kMaxSteps = 4 * kMaxTones;

    bool full() const { return added_ >= kMaxTones; }

    std::vector<Tone> tones_;
    size_t added_ = 0;
    size_t steps_ = 0;
    Time length_{};
};

ClipPointer silentClip(std::string contentType, Time length);

}  // namespace softkey::midp
