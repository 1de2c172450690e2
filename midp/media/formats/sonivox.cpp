#include <sonivox/eas.h>

#include "midp/media/formats/instruments.h"
#include "midp/media/formats/resampler.h"
#include "midp/media/formats/synthesiser.h"

namespace softkey::midp {
namespace {

// If it cannot start, it is silent.
class Sonivox final : public Synthesiser {
public:
    Sonivox() {
        if (EAS_Init(&engine_) != EAS_SUCCESS) engine_ = nullptr;
        // In decibels below 100. At its default of 90, ordinary tunes clip.
        constexpr EAS_I32 kVolume = 80;
        if (engine_) EAS_SetVolume(engine_, nullptr, kVolume);
        if (engine_ && EAS_OpenMIDIStream(engine_, &stream_, nullptr) != EAS_SUCCESS) stream_ = nullptr;
        block_.resize(config().mixBufferSize * config().numChannels);
    }
    Sonivox(const Sonivox&) = delete;
    Sonivox& operator=(const Sonivox&) = delete;
    ~Sonivox() override {
        if (stream_) EAS_CloseMIDIStream(engine_, stream_);
        if (engine_) EAS_Shutdown(engine_);
    }

    int sampleRate() const override { return static_cast<int>(config().sampleRate); }
    int blockFrames() const override { return static_cast<int>(config().mixBufferSize); }
    MidiMessage fitNote(MidiMessage note, int program, int key) const override {
        return {note.status, uint8_t(keyInRange(program, key)), uint8_t(velocityFor(program, note.second))};
    }
    void send(MidiMessage message) override {
        std::array<EAS_U8, 3> bytes{message.status, EAS_U8(message.first & 0x7F), EAS_U8(message.second & 0x7F)};
        if (stream_) EAS_WriteMIDIStream(engine_, stream_, bytes.data(), 1 + message.dataBytes());
    }
    void renderBlock(std::vector<SoundFrame>& frames) override {
        EAS_I32 made = 0;
        if (!stream_ || EAS_Render(engine_, block_.data(), config().mixBufferSize, &made) != EAS_SUCCESS) return;
        appendFrames(std::span(block_).first(made * config().numChannels), config().numChannels, frames);
    }

private:
    static const S_EAS_LIB_CONFIG& config() { return *EAS_Config(); }

    EAS_DATA_HANDLE engine_ = nullptr;
    EAS_HANDLE stream_ = nullptr;
    std::vector<EAS_PCM> block_;
};

}  // namespace

bool rendersMidi() {
    return true;
}

std::unique_ptr<Synthesiser> openSynthesiser() {
    return std::make_unique<Sonivox>();
}

}  // namespace softkey::midp
