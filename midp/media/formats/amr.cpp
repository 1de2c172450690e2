#include <opencore-amrnb/interf_dec.h>

#include "midp/media/formats/formats.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

constexpr int kAmrRate = 8000;
constexpr int kAmrFrameSamples = 160;

// The next frame with its header byte, or nothing at the end or at a frame that is not speech, noise or a gap.
ByteView takeAmrFrame(SoundReader& in) {
    // By frame type, from RFC 4867.
    constexpr std::array<size_t, 16> kSizes{13, 14, 16, 18, 20, 21, 27, 32, 6, 0, 0, 0, 0, 0, 0, 1};
    const size_t size = kSizes.at(in.peek() >> 3 & 15);
    return in.rest().size() < size ? ByteView() : in.take(size);
}

class AmrVoice final : public SampledVoice {
public:
    explicit AmrVoice(ByteView frames) : SampledVoice(kAmrRate), frames_(frames), in_(frames) {}

private:
    void seekToFrame(int64_t frame) override {
        decoder_.reset(Decoder_Interface_init());
        in_ = SoundReader(frames_);
        for (int64_t i = frame / kAmrFrameSamples; i > 0; --i) takeAmrFrame(in_);
    }
    void decode(std::vector<SoundFrame>& frames) override {
        const ByteView frame = takeAmrFrame(in_);
        if (frame.empty() || !decoder_) return;
        // The decoder is not told the frame's size.
        std::array<uint8_t, 64> padded{};
        std::ranges::copy(frame, padded.begin());
        std::array<int16_t, kAmrFrameSamples> samples{};
        Decoder_Interface_Decode(decoder_.get(), padded.data(), samples.data(), 0);
        appendFrames(samples, 1, frames);
    }

    ByteView frames_;
    SoundReader in_;
    std::unique_ptr<void, void (*)(void*)> decoder_{nullptr, Decoder_Interface_exit};
};

class AmrClip final : public Clip {
public:
    AmrClip(ClipInfo info, ByteView frames) : Clip(std::move(info)), frames_(frames.begin(), frames.end()) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<AmrVoice>(frames_); }
    Time effortToReach(Time position) const override {
        constexpr Time kEffortToSkipFrame{5};
        return kEffortToSkipFrame * (framesIn(position, kAmrRate) / kAmrFrameSamples);
    }

private:
    Bytes frames_;
};

}  // namespace

ClipPointer readAmr(ByteView frames) {
    int64_t count = 0;
    for (SoundReader in(frames); !takeAmrFrame(in).empty();) ++count;
    const Time length = lengthOfFrames(count * kAmrFrameSamples, kAmrRate);
    return std::make_shared<AmrClip>(ClipInfo{.contentType = "audio/amr", .length = length, .bytes = frames.size()},
                                     frames);
}

}  // namespace softkey::midp
