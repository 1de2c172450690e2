#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <mutex>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "midp/media/formats/libfluidsynth.h"
#include "midp/media/formats/sound_rate.h"
#include "midp/media/formats/synthesiser.h"
#include "midp/media/sound_font.h"

namespace softkey::midp {
namespace {

using FluidSettings = std::unique_ptr<fluid_settings_t, decltype(&::delete_fluid_settings)>;
using FluidEngine = std::unique_ptr<fluid_synth_t, decltype(&::delete_fluid_synth)>;

FluidSettings makeFluidSettings() {
    // It would probe each sound driver, and print what it thinks of the file and of every instrument that is absent.
    std::array<const char*, 1> noDrivers{};
    fluid_audio_driver_register(noDrivers.data());
    for (int level = FLUID_PANIC; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);
    FluidSettings settings(new_fluid_settings(), delete_fluid_settings);
    if (!settings) throw std::bad_alloc();
    fluid_settings_setnum(settings.get(), "synth.sample-rate", kSoundRate);
    // At this gain a usual General MIDI bank is about as loud as the built-in instruments.
    fluid_settings_setnum(settings.get(), "synth.gain", 0.7);
    fluid_settings_setint(settings.get(), "synth.polyphony", 96);
    fluid_settings_setint(settings.get(), "synth.lock-memory", 0);
    // Tunes select their phone's banks, whose numbers mean something else in a SoundFont.
    fluid_settings_setstr(settings.get(), "synth.midi-bank-select", "gm");
    return settings;
}

void requireSoundFontFile(const std::string& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(toPath(path), error);
    if (error) throwFileError(path, "read", error);
    // A pipe would never end.
    if (std::filesystem::is_regular_file(status)) {
        if (!std::ifstream(toPath(path))) throwFileError(path, "read", {errno, std::generic_category()});
        if (fluid_is_soundfont(path.c_str())) return;
    }
    throw FileError(path + ": it is not a SoundFont (.sf2 or .sf3)");
}

// The samples are read once, and lent to each voice's engine.
struct FluidFont final : SoundFont, std::enable_shared_from_this<FluidFont> {
    explicit FluidFont(const std::string& path) : owner(makeEngine()) {
        requireSoundFontFile(path);
        instruments = fluid_synth_get_sfont_by_id(owner.get(), fluid_synth_sfload(owner.get(), path.c_str(), 0));
        if (!instruments) throw FileError(path + ": the SoundFont is damaged or incomplete");
    }

    FluidEngine makeEngine() const {
        FluidEngine engine(new_fluid_synth(settings.get()), delete_fluid_synth);
        if (!engine) throw std::bad_alloc();
        return engine;
    }
    std::unique_ptr<Synthesiser> openSynthesiser() const override;

    FluidSettings settings = makeFluidSettings();
    FluidEngine owner;
    fluid_sfont_t* instruments = nullptr;
    // Engines count their uses of the instruments without a lock of their own.
    mutable std::mutex mutex;
};

class FluidSynthesiser final : public Synthesiser {
public:
    explicit FluidSynthesiser(std::shared_ptr<const FluidFont> font) : font_(std::move(font)) {
        const std::lock_guard lock(font_->mutex);
        engine_ = font_->makeEngine();
        fluid_synth_add_sfont(engine_.get(), font_->instruments);
    }
    FluidSynthesiser(const FluidSynthesiser&) = delete;
    FluidSynthesiser& operator=(const FluidSynthesiser&) = delete;
    ~FluidSynthesiser() override {
        const std::lock_guard lock(font_->mutex);
        fluid_synth_remove_sfont(engine_.get(), font_->instruments);
        engine_.reset();
    }

    int sampleRate() const override { return kSoundRate; }
    int blockFrames() const override { return kBlockFrames; }
    MidiMessage fitNote(MidiMessage note, int /*program*/, int key) const override {
        return {note.status, static_cast<uint8_t>(std::clamp(key, 0, 127)), note.second};
    }

    void send(MidiMessage message) override {
        const std::lock_guard lock(font_->mutex);
        fluid_synth_t* const engine = engine_.get();
        const int channel = message.channel();
        const int first = message.first & 0x7F;
        const int second = message.second & 0x7F;
        switch (message.kind()) {
            case MidiMessage::kNoteOn: fluid_synth_noteon(engine, channel, first, second); break;
            case MidiMessage::kNoteOff: fluid_synth_noteoff(engine, channel, first); break;
            case MidiMessage::kController: fluid_synth_cc(engine, channel, first, second); break;
            case MidiMessage::kProgram: fluid_synth_program_change(engine, channel, first); break;
            case MidiMessage::kChannelPressure: fluid_synth_channel_pressure(engine, channel, first); break;
            case MidiMessage::kPitchBend: fluid_synth_pitch_bend(engine, channel, second << 7 | first); break;
            default: fluid_synth_key_pressure(engine, channel, first, second);
        }
    }

    void renderBlock(std::vector<SoundFrame>& frames) override {
        std::array<float, kBlockFrames> left{};
        std::array<float, kBlockFrames> right{};
        const std::lock_guard lock(font_->mutex);
        fluid_synth_write_float(engine_.get(), kBlockFrames, left.data(), 0, 1, right.data(), 0, 1);
        for (size_t at = 0; at < left.size(); ++at) frames.push_back({left[at], right[at]});
    }

private:
    static constexpr int kBlockFrames = 128;

    std::shared_ptr<const FluidFont> font_;
    FluidEngine engine_{nullptr, delete_fluid_synth};
};

std::unique_ptr<Synthesiser> FluidFont::openSynthesiser() const {
    return std::make_unique<FluidSynthesiser>(shared_from_this());
}

}  // namespace

std::shared_ptr<const SoundFont> SoundFont::open(const std::string& path) {
    return std::make_shared<FluidFont>(path);
}

}  // namespace softkey::midp
