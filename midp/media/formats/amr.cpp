#include <opencore-amrnb/interf_dec.h>
#include <opencore-amrwb/dec_if.h>

#include "midp/media/formats/formats.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

constexpr int kAmrFramesPerSecond = 50;

struct AmrCodec {
    const char* contentType;
    int rate;
    // By frame type, with the header byte, from RFC 4867. Zero is for a frame that is not speech, noise or a gap.
    std::array<size_t, 16> frameSizes;
    void* (*open)();
    void (*decode)(void* decoder, const uint8_t* frame, int16_t* samples, int isBad);
    void (*close)(void* decoder);

    int frameSamples() const { return rate / kAmrFramesPerSecond; }

    // The next frame, or nothing at the end or at damage.
    ByteView takeFrame(SoundReader& in) const {
        const size_t size = frameSizes.at(in.peek() >> 3 & 15);
        return in.rest().size() < size ? ByteView() : in.take(size);
    }
};

constexpr AmrCodec kNarrowBand{.contentType = "audio/amr",
                               .rate = 8000,
                               .frameSizes = {13, 14, 16, 18, 20, 21, 27, 32, 6, 0, 0, 0, 0, 0, 0, 1},
                               .open = Decoder_Interface_init,
                               .decode = Decoder_Interface_Decode,
                               .close = Decoder_Interface_exit};
constexpr AmrCodec kWideBand{.contentType = "audio/amr-wb",
                             .rate = 16'000,
                             .frameSizes = {18, 24, 33, 37, 41, 47, 51, 59, 61, 6, 0, 0, 0, 0, 1, 1},
                             .open = D_IF_init,
                             .decode = D_IF_decode,
                             .close = D_IF_exit};

class AmrVoice final : public SampledVoice {
public:
    AmrVoice(const AmrCodec& codec, ByteView frames)
        : SampledVoice(codec.rate), codec_(codec), frames_(frames), in_(frames), decoder_(nullptr, codec.close) {}

private:
    void seekToFrame(int64_t frame) override {
        decoder_.reset(codec_.open());
        in_ = SoundReader(frames_);
        for (int64_t i = frame / codec_.frameSamples(); i > 0; --i) codec_.takeFrame(in_);
    }
    void decode(std::vector<SoundFrame>& frames) override {
        const ByteView frame = codec_.takeFrame(in_);
        if (frame.empty() || !decoder_) return;
        // The decoder is not told the frame's size.
        std::array<uint8_t, 64> padded{};
        std::ranges::copy(frame, padded.begin());
        std::array<int16_t, kWideBand.rate / kAmrFramesPerSecond> samples{};
        codec_.decode(decoder_.get(), padded.data(), samples.data(), 0);
        appendFrames(std::span(samples).first(codec_.frameSamples()), 1, frames);
    }

    const AmrCodec& codec_;
    ByteView frames_;
    SoundReader in_;
    std::unique_ptr<void, void (*)(void*)> decoder_;
};

class AmrClip final : public Clip {
public:
    AmrClip(ClipInfo info, const AmrCodec& codec, ByteView frames)
        : Clip(std::move(info)), codec_(codec), frames_(frames.begin(), frames.end()) {}

    std::unique_ptr<Voice> open() const override { return std::make_unique<AmrVoice>(codec_, frames_); }
    Time effortToReach(Time position) const override {
        constexpr Time kEffortToSkipFrame{5};
        return kEffortToSkipFrame * framesIn(position, kAmrFramesPerSecond);
    }

private:
    const AmrCodec& codec_;
    Bytes frames_;
};

}  // namespace

ClipPointer readAmr(ByteView frames, AmrBand band) {
    const AmrCodec& codec = band == AmrBand::Wide ? kWideBand : kNarrowBand;
    int64_t count = 0;
    for (SoundReader in(frames); !codec.takeFrame(in).empty();) ++count;
    const Time length = lengthOfFrames(count * codec.frameSamples(), codec.rate);
    return std::make_shared<AmrClip>(
        ClipInfo{.contentType = codec.contentType, .length = length, .bytes = frames.size()}, codec, frames);
}

}  // namespace softkey::midp
