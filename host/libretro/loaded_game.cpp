#include "host/libretro/loaded_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/archive/state_error.h"
#include "base/text.h"
#include "host/libretro/content.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::libretro {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20;

// Pictures make up most of a large state, and they pack less well than the files that they came from.
size_t roomForState(const host::Game& game, const CoreOptions& options) {
    if (options.stateBytes != 0) return options.stateBytes;
    return 3 * kMegabyte + options.start.phones * (kMegabyte + 3 * game.suite.jar->bytes().size());
}

}  // namespace

LoadedGame::LoadedGame(const FrontEnd& frontEnd, const retro_game_info& content)
    : frontEnd_(frontEnd),
      game_(openContent(content)),
      options_(readOptions(frontEnd)),
      stateSize_(roomForState(*game_, options_)),
      play_(std::make_unique<Play>(frontEnd, game_, options_)) {}

void LoadedGame::followOptions() {
    if (!frontEnd_.answer(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, false)) return;
    const CoreOptions before = std::exchange(options_, readOptions(frontEnd_));
    if (options_.start != before.start)
        frontEnd_.tell(RETRO_LOG_INFO, "Restart the game for that option to take effect");
}

void LoadedGame::runFrame() {
    followOptions();
    frontEnd_.pollInput();
    play_->runFrame(options_, toUtf8(std::exchange(typed_, {})));
    if (framesSinceState_) ++*framesSinceState_;

    host::Session& session = play_->session();
    video_.show(frontEnd_, session, play_->layout(options_), play_->controls());
    playSound();
    for (int port = 0; port < host::Session::kMaxPhones; ++port)
        rumble(port, port < session.phoneCount() && session.phone(port + 1).isVibrating());
}

void LoadedGame::playSound() const {
    for (std::span<const int16_t> rest = play_->sound(); !rest.empty();) {
        const size_t taken = frontEnd_.playSound(rest.data(), rest.size() / midp::kSoundChannels);
        if (taken == 0) return;
        rest = rest.subspan(std::min(taken * midp::kSoundChannels, rest.size()));
    }
}

void LoadedGame::rumble(int port, bool isOn) {
    if (!frontEnd_.setRumble || isRumbling_[port] == isOn) return;
    isRumbling_[port] = isOn;
    for (const retro_rumble_effect motor : {RETRO_RUMBLE_STRONG, RETRO_RUMBLE_WEAK})
        frontEnd_.setRumble(port, motor, isOn ? 0xC000 : 0);
}

void LoadedGame::type(char32_t character) {
    // A phone's text has 16 bits to a character. Keys also arrive while the front end is paused.
    constexpr size_t kMostWaiting = 16;
    if (character >= ' ' && character != 0x7F && character <= 0xFFFF && typed_.size() < kMostWaiting)
        typed_ += static_cast<char16_t>(character);
}

void LoadedGame::restart() {
    play_->finish();
    options_ = readOptions(frontEnd_);
    play_ = std::make_unique<Play>(frontEnd_, game_, options_);
}

void LoadedGame::finish() {
    for (int port = 0; port < host::Session::kMaxPhones; ++port) rumble(port, false);
    play_->finish();
}

void LoadedGame::saveState(std::span<uint8_t> room) {
    if (room.size() < stateSize_) throw StateError("the front end gave too little room");
    const int context = frontEnd_.answer<int>(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, RETRO_SAVESTATE_CONTEXT_NORMAL);
    const bool isRunAhead = context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE ||
                            context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
    bool isForFile = false;
    if (!isRunAhead && context != RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY) {
        // Rewind has no context of its own. It shows by taking one state after another, a few frames apart.
        const int64_t gap = std::exchange(framesSinceState_, 0).value_or(0);
        isForFile = gap == 0 || gap > kFrameRate;
    }
    const size_t size = writeMoment(play_->take(isForFile), room);
    if (size > room.size()) {
        throw StateError(fmt::format("it needs {} MB. Raise the core option State size, and load the game again",
                                     size / kMegabyte + 1));
    }
    if (!isRunAhead) std::ranges::fill(room.subspan(size), 0);
}

}  // namespace softkey::libretro
