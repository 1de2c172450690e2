#pragma once

#include "host/libretro/play.h"

namespace softkey::libretro {

// All that lasts from retro_load_game to retro_unload_game. A fault is a std::runtime_error with one line for the
// player.
class LoadedGame {
public:
    LoadedGame(const FrontEnd& frontEnd, const retro_game_info& content);

    retro_system_av_info describe() { return video_.describe(play_->session(), play_->layout(options_)); }
    void runFrame();
    void type(char32_t character);
    void restart();
    void finish();

    // libretro.h forbids it to grow, and RetroArch's rewind relies on that.
    size_t stateSize() const { return stateSize_; }
    void saveState(std::span<uint8_t> room);
    void loadState(ByteView bytes) { play_->goTo(readMoment(bytes)); }

private:
    void followOptions();
    void playSound() const;
    void rumble(int port, bool isOn);

    const FrontEnd& frontEnd_;
    std::shared_ptr<const host::Game> game_;
    CoreOptions options_;
    size_t stateSize_;
    std::unique_ptr<Play> play_;
    Video video_;
    std::u16string typed_;
    std::bitset<host::Session::kMaxPhones> isRumbling_;
    // Since the last state that was not for run-ahead or netplay.
    std::optional<int64_t> framesSinceState_;
};

}  // namespace softkey::libretro
