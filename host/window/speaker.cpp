#include "host/window/speaker.h"

#include <SDL.h>

#include <vector>

#include "midp/media/sound.h"

namespace softkey::host {

Speaker::Speaker() {
    SDL_AudioSpec wanted{};
    wanted.freq = midp::kSoundRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = midp::kSoundChannels;
    wanted.samples = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (!device_) {
        problem_ = std::string("there is no sound device, so games are silent (") + SDL_GetError() + ")";
        return;
    }
    SDL_PauseAudioDevice(device_, 0);
    try {
        synthesiser_ = midp::SystemSynthesiser::openIfNeeded();
    } catch (const std::runtime_error& error) {
        problem_ = std::string("the system's synthesiser cannot be opened, so MIDI is silent (") + error.what() + ")";
    }
}

Speaker::~Speaker() {
    if (device_) SDL_CloseAudioDevice(device_);
    // After a failed start, this would take the events subsystem away from the window.
    if (SDL_WasInit(SDL_INIT_AUDIO)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(std::span<const int16_t> samples, std::span<const midp::MidiPart> midi, float volume) {
    if (synthesiser_) synthesiser_->play(midi, volume);
    constexpr size_t kChannels = midp::kSoundChannels;
    constexpr size_t kReserve = midp::kSoundRate * 70 / 1000 * kChannels;
    if (!device_ || samples.size() < 2 * kChannels) return;
    const size_t queued = SDL_GetQueuedAudioSize(device_) / sizeof(int16_t);
    if (queued > 4 * kReserve) return;
    std::vector<int16_t> output(queued == 0 ? kReserve : 0);
    for (const int16_t sample : samples) output.push_back(static_cast<int16_t>(static_cast<float>(sample) * volume));
    if (queued > kReserve * 3 / 2) {
        output.resize(output.size() - kChannels);
    } else if (queued < kReserve / 2) {
        for (size_t channel = 0; channel < kChannels; ++channel) output.push_back(output[output.size() - kChannels]);
    }
    SDL_QueueAudio(device_, output.data(), output.size() * sizeof(int16_t));
}

}  // namespace softkey::host
