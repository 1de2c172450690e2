#include <algorithm>
#include <utility>

#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/synthesiser.h"

namespace softkey::midp {
namespace {

// It renders silence, and keeps its messages for the front end.
class PassingSynthesiser final : public Synthesiser {
public:
    int sampleRate() const override { return kSoundRate; }
    int blockFrames() const override { return 128; }
    MidiMessage fitNote(MidiMessage note, int /*program*/, int key) const override {
        return {note.status, static_cast<uint8_t>(std::clamp(key, 0, 127)), note.second};
    }
    void send(MidiMessage message) override { messages_.push_back(message); }
    void renderBlock(std::vector<SoundFrame>& frames) override { frames.resize(frames.size() + blockFrames()); }
    std::optional<std::vector<MidiMessage>> takeUnplayed() override { return std::exchange(messages_, {}); }

private:
    std::vector<MidiMessage> messages_;
};

}  // namespace

bool rendersMidi() {
    return false;
}

std::unique_ptr<Synthesiser> openSynthesiser() {
    return std::make_unique<PassingSynthesiser>();
}

}  // namespace softkey::midp
