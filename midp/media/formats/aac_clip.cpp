#include <neaacdec.h>

#include <algorithm>

#include "midp/media/formats/aac.h"
#include "midp/media/formats/sampled.h"

namespace softkey::midp {
namespace {

// If libfaad cannot take the stream, it gives no sound.
class AacDecoder {
public:
    explicit AacDecoder(const AacStream& stream) : packets_(stream.packets) {
        if (!handle_) return;
        NeAACDecConfiguration* const settings = NeAACDecGetCurrentConfiguration(handle_.get());
        settings->outputFormat = FAAD_FMT_16BIT;
        settings->downMatrix = 1;
        NeAACDecSetConfiguration(handle_.get(), settings);
        Bytes config = stream.config;
        unsigned long rate = 0;
        unsigned char channels = 0;
        if (NeAACDecInit2(handle_.get(), config.data(), config.size(), &rate, &channels) != 0) handle_.reset();
    }

    void seek(size_t packet) {
        next_ = packet;
        if (handle_) NeAACDecPostSeekReset(handle_.get(), static_cast<long>(packet));
    }

    // Appends the next packet's sound, and returns its rate. It is 0 at the end, or at damage.
    int decode(std::vector<SoundFrame>& frames) {
        // The first packet of a stream only primes the decoder.
        for (int attempt = 0; attempt < 2 && handle_ && next_ < packets_.ends.size(); ++attempt) {
            const ByteView view = packets_.at(next_++);
            Bytes packet(view.begin(), view.end());
            NeAACDecFrameInfo info{};
            const void* samples = NeAACDecDecode(handle_.get(), &info, packet.data(), packet.size());
            if (!samples || info.error != 0 || info.samples == 0 || info.channels == 0) continue;
            appendFrames({static_cast<const int16_t*>(samples), info.samples}, info.channels, frames);
            return static_cast<int>(info.samplerate);
        }
        return 0;
    }

private:
    const Packets& packets_;
    std::unique_ptr<void, void (*)(void*)> handle_{NeAACDecOpen(), NeAACDecClose};
    size_t next_ = 0;
};

class AacVoice final : public SampledVoice {
public:
    AacVoice(AacDecoder decoder, int rate, size_t packetFrames)
        : SampledVoice(rate), decoder_(std::move(decoder)), packetFrames_(packetFrames) {}

private:
    void seekToFrame(int64_t frame) override { decoder_.seek(frame / packetFrames_); }
    void decode(std::vector<SoundFrame>& frames) override { decoder_.decode(frames); }

    AacDecoder decoder_;
    size_t packetFrames_;
};

class AacClip final : public Clip {
public:
    AacClip(ClipInfo info, AacStream stream) : Clip(std::move(info)), stream_(std::move(stream)) {}

    std::unique_ptr<Voice> open() const override {
        // Only decoding shows whether the stream is HE-AAC, which doubles the rate.
        AacDecoder decoder(stream_);
        std::vector<SoundFrame> first;
        const int rate = std::clamp(decoder.decode(first), SampledVoice::kMinRate, SampledVoice::kMaxRate);
        return std::make_unique<AacVoice>(std::move(decoder), rate, std::max<size_t>(first.size(), 1));
    }
    Time effortToReach(Time /*position*/) const override { return std::chrono::milliseconds(1); }

private:
    AacStream stream_;
};

}  // namespace

ClipPointer aacClip(ClipInfo info, AacStream stream) {
    return std::make_shared<AacClip>(std::move(info), std::move(stream));
}

}  // namespace softkey::midp
