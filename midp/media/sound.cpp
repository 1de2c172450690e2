// What the host hears of a phone's sounds. None of it is guest state.

#include "midp/media/sound.h"

#include <utility>

#include "midp/media/playing_sounds.h"
#include "midp/media/sound_font.h"

namespace softkey::midp {
namespace {

struct SoundOutput {
    bool listening = false;
    std::optional<Time> setAsideAt;
    uint64_t restoreCount = 0;
    std::shared_ptr<const SoundFont> font;
    std::optional<Mixer> mixer;
};

}  // namespace

Mixer* mixerAt(vm::Vm& vm, Time now) {
    auto& output = vm.service<SoundOutput>();
    if (!output.listening || output.setAsideAt) return nullptr;
    if (!output.mixer || output.restoreCount != vm.restoreCount()) {
        output.restoreCount = vm.restoreCount();
        output.mixer.emplace(now, output.font);
        output.mixer->setEffects(vm.state<PlayingSounds>().effects);
        for (const Playback* playback : vm.state<PlayingSounds>().playing) {
            output.mixer->play(playback->id(), playback->playState());
        }
    }
    output.mixer->advance(now);
    return &*output.mixer;
}

void listenToSound(vm::Vm& vm, bool listening) {
    auto& output = vm.service<SoundOutput>();
    output.listening = listening;
    if (!listening) output.mixer.reset();
}

void useSoundFont(vm::Vm& vm, std::shared_ptr<const SoundFont> font) {
    auto& output = vm.service<SoundOutput>();
    if (output.font != font) output.mixer.reset();
    output.font = std::move(font);
}

void setSoundAside(vm::Vm& vm, bool isAside, Time now) {
    auto& output = vm.service<SoundOutput>();
    if (isAside == output.setAsideAt.has_value()) return;
    if (isAside) {
        output.setAsideAt = now;
        return;
    }
    if (std::exchange(output.setAsideAt, std::nullopt) != now) output.mixer.reset();
    if (!output.mixer) return;
    output.restoreCount = vm.restoreCount();
    const auto& sounds = vm.state<PlayingSounds>();
    std::map<uint64_t, const PlayState*> playing;
    for (const Playback* playback : sounds.playing) playing[playback->id()] = &playback->playState();
    output.mixer->setEffects(sounds.effects);
    output.mixer->follow(playing);
}

void mixSound(vm::Vm& vm, Time from, Time until, std::vector<int16_t>& samples) {
    Mixer silence(from);
    Mixer* mixer = mixerAt(vm, from);
    (mixer ? *mixer : silence).take(from, until, samples);
}

void collectMidi(vm::Vm& vm, int phone, std::vector<MidiPart>& parts) {
    if (std::optional<Mixer>& mixer = vm.service<SoundOutput>().mixer) mixer->takeMidi(phone, parts);
}

}  // namespace softkey::midp
