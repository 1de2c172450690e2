#include "midp/media/formats/tones.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/strict_math.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {
namespace {

class ToneVoice final : public Voice {
public:
    explicit ToneVoice(std::span<const ToneWriter::Tone> tones) : tones_(tones) {}

    void seek(Time position) override {
        nanos_ = static_cast<double>(position.count());
        next_ = std::ranges::upper_bound(tones_, position, {}, &ToneWriter::Tone::end) - tones_.begin();
    }

    void render(std::span<SoundFrame> out, const Tuning& tuning) override {
        constexpr double kLoudness = 0.3;
        // Without a short fade, each tone would click.
        constexpr double kFadeNanos = 2e6;
        const double step = tuning.speed * 1e9 / kSoundRate;
        const double shift = strict::pow(2, tuning.semitones / 12.0);
        for (SoundFrame& frame : out) {
            nanos_ += step;
            while (next_ < tones_.size() && nanos_ >= double(tones_[next_].end.count())) ++next_;
            if (next_ == tones_.size()) return;
            const ToneWriter::Tone& tone = tones_[next_];
            const double inside = std::min(nanos_ - double(tone.start.count()), double(tone.end.count()) - nanos_);
            const double hertz = tone.hertz * shift;
            if (inside <= 0 || hertz >= kSoundRate / 2.0) continue;

            phase_ += hertz / kSoundRate;
            phase_ -= std::floor(phase_);
            const double sine = strict::sin(2 * std::numbers::pi * phase_);
            // A third harmonic gives a buzzer's edge, and lets low notes be heard on small speakers.
            const double third = 3 * hertz < kSoundRate / 2.0 ? sine * (3 - 4 * sine * sine) : 0;
            const auto value = float((sine + third / 4) * kLoudness * tone.volume * std::min(1.0, inside / kFadeNanos));
            frame.left += value;
            frame.right += value;
        }
    }

private:
    std::span<const ToneWriter::Tone> tones_;
    size_t next_ = 0;
    double nanos_ = 0;
    double phase_ = 0;
};

class ToneClip final : public Clip {
public:
    ToneClip(ClipInfo info, std::vector<ToneWriter::Tone> tones) : Clip(std::move(info)), tones_(std::move(tones)) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<ToneVoice>(tones_); }

private:
    std::vector<ToneWriter::Tone> tones_;
};

}  // namespace

float noteFrequency(int note) {
    return static_cast<float>(440 * strict::pow(2, (note - 69.0) / 12));
}

Time noteLength(int beatsPerMinute, int division, int modifier) {
    constexpr std::array<int, 4> kTwelfths{12, 18, 21, 8};
    return Time(std::chrono::minutes(4)) * kTwelfths.at(modifier) / 12 / (beatsPerMinute << division);
}

void ToneWriter::add(float hertz, Time length, float volume, Style style) {
    if (full()) return;
    ++added_;
    length = std::clamp(length, Time(0), Clip::kMaxLength - length_);
    const Time sounding = style == Style::Continuous ? length : style == Style::Natural ? length * 20 / 21 : length / 2;
    if (hertz > 0) tones_.push_back({length_, length_ + sounding, hertz, volume});
    length_ += length;
}

ClipPointer ToneWriter::finish(std::string contentType) {
    ClipInfo info{std::move(contentType), length_, ClipInfo::Kind::Tones};
    info.bytes = tones_.size() * sizeof(Tone);
    info.steps = steps_ + added_;
    return std::make_shared<ToneClip>(std::move(info), std::move(tones_));
}

ClipPointer silentClip(std::string contentType, Time length) {
    ToneWriter writer;
    writer.add(0, length);
    return writer.finish(std::move(contentType));
}

}  // namespace softkey::midp
