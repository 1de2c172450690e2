#include "host/libretro/play.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include <utility>
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/libretro/content.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::libretro {
namespace {

std::string savesFolderOf(const FrontEnd& frontEnd) {
    const std::string folder = frontEnd.path(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY);
    return folder.empty() ? "" : folder + "/softkey";
}

int64_t startDate(const StartOptions& options) {
    return options.hasFixedDate ? host::kFixedDate : toMillis(std::chrono::system_clock::now().time_since_epoch());
}

double speedOf(const host::GameSettings& settings) {
    constexpr double kSlowest = 0.25;
    constexpr double kFastest = 4;
    return settings.speed() == host::kFlatOut ? kFastest : std::clamp(settings.speed(), kSlowest, kFastest);
}

// The sound as a tape would play it at that speed.
std::vector<int16_t> atSpeed(const std::vector<int16_t>& sound, double speed) {
    const size_t frames = sound.size() / midp::kSoundChannels;
    const auto wanted = static_cast<size_t>(std::lround(static_cast<double>(frames) / speed));
    std::vector<int16_t> played;
    played.reserve(wanted * midp::kSoundChannels);
    for (size_t frame = 0; frame < wanted; ++frame) {
        const int16_t* const source = &sound[frame * frames / wanted * midp::kSoundChannels];
        played.insert(played.end(), source, source + midp::kSoundChannels);
    }
    return played;
}

}  // namespace

Play::Play(const FrontEnd& frontEnd, const std::shared_ptr<const host::Game>& game, const CoreOptions& options)
    : frontEnd_(frontEnd),
      setup_(setUpPhone(frontEnd, game, options.start)),
      savesFolder_(savesFolderOf(frontEnd)),
      session_(std::make_unique<host::Session>(
          host::SessionSetup{.phones = setUpPhones(options.start.phones),
                             .date = startDate(options.start),
                             .console = host::Console(std::bind_front(&Play::writeLine, this)),
                             .threads = usableCores()})),
      keyframes_(*session_) {
    session_->listen();
    controls_.pads.resize(session_->phoneCount());
    introduce();
}

std::vector<host::PhoneSetup> Play::setUpPhones(int count) {
    std::vector<host::PhoneSetup> setups(count, setup_);
    for (int index = 0; index < count; ++index) {
        if (index == std::ssize(saves_)) {
            host::PhoneSetup onDisk = setup_;
            if (!savesFolder_.empty()) onDisk.dataFolder = host::phoneFolder(savesFolder_, index + 1);
            for (const std::string& line : saves_.emplace_back(onDisk.dataFolder, onDisk.savesKey()).findings())
                frontEnd_.tell(RETRO_LOG_WARN, line);
        }
        setups[index].heldSaves = std::make_shared<const midp::SaveData>(saves_[index].newest());
    }
    return setups;
}

void Play::writeLine(host::Console::Stream stream, const std::string& line) const {
    if (isReplaying_) return;
    if (stream == host::Console::Stream::Notice) return frontEnd_.tell(RETRO_LOG_WARN, line);
    frontEnd_.log(stream == host::Console::Stream::Out ? RETRO_LOG_INFO : RETRO_LOG_WARN, line);
}

void Play::introduce() const {
    const host::Game& game = *setup_.game;
    const std::string name = shortened(game.suite.name()) + ": ";
    frontEnd_.log(RETRO_LOG_INFO, name + game.explainHandset(setup_.settings));
    for (const std::string& line : game.suite.notes) frontEnd_.log(RETRO_LOG_INFO, name + line);
    for (const std::string& line : game.explainMissingApis()) frontEnd_.tell(RETRO_LOG_WARN, name + line);
    if (savesFolder_.empty())
        frontEnd_.tell(RETRO_LOG_WARN, "The front end names no folder for saves, so none are kept");
}

host::GameSettings Play::liveSettings(const CoreOptions& options) const {
    host::GameSettings settings = session_->phone(1).setup().settings;
    settings.overlay(options.live);
    return settings;
}

Layout Play::layout(const CoreOptions& options) {
    Layout::Keypads keypads;
    for (size_t index = 0; index < controls_.pads.size(); ++index)
        keypads[index] = options.alwaysShowsKeypad || controls_.pads[index].isOnKeypad;
    return {*session_, setup_.game->quarterTurns(liveSettings(options)), keypads};
}

void Play::runFrame(const CoreOptions& options, const std::string& typed) {
    // Bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE.
    constexpr int kIsHeard = 2;
    constexpr int kIsNeverHeard = 8;
    const int wanted = frontEnd_.answer(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, kIsHeard);
    const auto throttle = frontEnd_.answer(RETRO_ENVIRONMENT_GET_THROTTLE_STATE, retro_throttle_state{});
    writesSaves_ = !(wanted & kIsNeverHeard);
    isReplaying_ = false;
    // Rewinding would have a synthesiser find its place in the tune anew for every frame.
    session_->setSoundAside(!writesSaves_ || !(wanted & kIsHeard) || throttle.mode == RETRO_THROTTLE_REWINDING);

    if (!typed.empty() && session_->phone(1).screen().wantsText) session_->send(1, host::Input::ofText(typed));
    controls_.update(frontEnd_, *session_, layout(options), options.directions);
    const bool wasOver = session_->allOff();
    takeSteps(speedOf(liveSettings(options)));
    followSaves();
    if (session_->allOff() && !wasOver) frontEnd_.tell(RETRO_LOG_INFO, "The game has ended. Restart it, or close it");
}

void Play::takeSteps(double speed) {
    sound_.clear();
    credit_ += std::chrono::round<Time>(std::chrono::duration<double>(speed));
    for (; credit_ > Time::zero(); credit_ -= host::Session::kStep * kFrameRate) {
        session_->step();
        sound_.insert(sound_.end(), session_->sound().begin(), session_->sound().end());
        playMidi();
    }
    if (speed != 1) sound_ = atSpeed(sound_, speed);
}

void Play::playMidi() {
    if (session_->midi().empty()) return;
    try {
        if (!std::exchange(hasTriedSynthesiser_, true)) synthesiser_ = midp::SystemSynthesiser::openIfNeeded();
    } catch (const std::runtime_error& error) {
        frontEnd_.tell(RETRO_LOG_WARN, std::string("MIDI is silent: ") + error.what());
    }
    if (synthesiser_) synthesiser_->play(session_->midi(), 1);
}

void Play::forEachSaves(const std::function<void(DelayedSaves&, host::Phone*)>& work) {
    for (int index = 0; index < std::ssize(saves_); ++index) {
        try {
            work(saves_[index], index < session_->phoneCount() ? &session_->phone(index + 1) : nullptr);
        } catch (const midp::SavesError& error) {
            frontEnd_.tell(RETRO_LOG_ERROR, fmt::format("The game's saves were not written: {}", error.what()));
        }
    }
}

void Play::followSaves() {
    if (!writesSaves_) return;
    forEachSaves([this](DelayedSaves& saves, host::Phone* phone) {
        saves.follow(phone ? phone->saves() : saves.newest(), session_->now());
    });
}

Moment Play::take(bool mustBeWhole) {
    Moment moment = keyframes_.take(mustBeWhole);
    moment.controls = controls_;
    moment.credit = credit_;
    return moment;
}

void Play::goTo(const Moment& moment) {
    isReplaying_ = true;
    keyframes_.goTo(moment, std::bind_front(&Play::setUpPhones, this));
    controls_ = moment.controls;
    controls_.pads.resize(session_->phoneCount());
    credit_ = moment.credit;
    forEachSaves([this](DelayedSaves& saves, host::Phone* phone) {
        saves.jump(phone ? &phone->saves() : nullptr, session_->now());
    });
}

void Play::finish() {
    if (!writesSaves_) return;
    isReplaying_ = false;
    session_->setSoundAside(true);
    session_->shutDown();
    followSaves();
    forEachSaves([](DelayedSaves& saves, host::Phone* /*phone*/) { saves.finish(); });
}

}  // namespace softkey::libretro
