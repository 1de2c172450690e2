#include "midp/media/formats/sampled.h"

#include <algorithm>

#include "midp/media/formats/sound_rate.h"

namespace softkey::midp {
namespace {

struct Pcm {
    std::vector<int16_t> samples;
    int channels;
    int rate;
};

class PcmVoice final : public SampledVoice {
public:
    explicit PcmVoice(const Pcm& pcm) : SampledVoice(pcm.rate), pcm_(pcm) {}

private:
    void seekToFrame(int64_t frame) override {
        rest_ = std::span(pcm_.samples).subspan(std::min<size_t>(frame * pcm_.channels, pcm_.samples.size()));
    }
    void decode(std::vector<SoundFrame>& frames) override {
        const size_t count = std::min<size_t>(rest_.size(), 1024);
        appendFrames(rest_.first(count), pcm_.channels, frames);
        rest_ = rest_.subspan(count);
    }

    const Pcm& pcm_;
    std::span<const int16_t> rest_;
};

class PcmClip final : public Clip {
public:
    PcmClip(ClipInfo info, Pcm pcm) : Clip(std::move(info)), pcm_(std::move(pcm)) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<PcmVoice>(pcm_); }

private:
    Pcm pcm_;
};

}  // namespace

void SampledVoice::seek(Time position) {
    resampler_.reset();
    seekToFrame(framesIn(position, rate_));
}

void SampledVoice::render(std::span<SoundFrame> out, const Tuning& tuning) {
    resampler_.render(out, tuning.speed * rate_ / kSoundRate, [this](auto& frames) { decode(frames); });
}

Time lengthOfFrames(int64_t frames, int rate) {
    if (rate < SampledVoice::kMinRate || rate > SampledVoice::kMaxRate) {
        throw SoundFormatError("a sample rate of " + std::to_string(rate) + " Hz is not supported");
    }
    if (frames <= 0) throw SoundFormatError("there are no samples");
    if (frames > framesIn(Clip::kMaxLength, rate)) throw SoundFormatError("the sound lasts more than a day");
    return std::chrono::seconds(frames / rate) + Time(std::chrono::seconds(frames % rate)) / rate;
}

ClipPointer pcmClip(std::vector<int16_t> samples, int channels, int rate) {
    ClipInfo info{.length = lengthOfFrames(std::ssize(samples) / channels, rate), .bytes = samples.size() * 2};
    return std::make_shared<PcmClip>(std::move(info), Pcm{std::move(samples), channels, rate});
}

}  // namespace softkey::midp
