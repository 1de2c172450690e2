#pragma once

#include "midp/media/formats/resampler.h"

namespace softkey::midp {

// The voice of recorded sound, which is decoded a block at a time.
class SampledVoice : public Voice {
public:
    static constexpr int kMinRate = 1000;
    static constexpr int kMaxRate = 192'000;

    explicit SampledVoice(int rate) : rate_(rate) {}

    void seek(Time position) final;
    void render(std::span<SoundFrame> out, const Tuning& tuning) final;

protected:
    virtual void seekToFrame(int64_t frame) = 0;
    // Appends nothing at the end, or at damage.
    virtual void decode(std::vector<SoundFrame>& frames) = 0;

private:
    int rate_;
    Resampler resampler_;
};

// Throws SoundFormatError for a rate or a count that no sound has.
Time lengthOfFrames(int64_t frames, int rate);

ClipPointer pcmClip(std::vector<int16_t> samples, int channels, int rate);

}  // namespace softkey::midp
