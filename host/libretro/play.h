#pragma once

#include <memory>

#include "host/libretro/delayed_saves.h"
#include "host/libretro/keyframes.h"
#include "host/libretro/video.h"
#include "midp/media/system_synthesiser.h"

namespace softkey::libretro {

// The phones, from the start of a game until it is restarted or closed.
class Play {
public:
    // Throws a std::runtime_error whose message is one line for the player.
    Play(const FrontEnd& frontEnd, const std::shared_ptr<const host::Game>& game, const CoreOptions& options);

    host::Session& session() { return *session_; }
    const Controls& controls() const { return controls_; }
    Layout layout(const CoreOptions& options);

    // Reads the input and runs a sixtieth of a second. `typed` is what the keyboard has typed since the last frame.
    void runFrame(const CoreOptions& options, const std::string& typed);
    // What was played in that frame, fitted to its length.
    std::span<const int16_t> sound() const { return sound_; }

    // As those of Keyframes.
    Moment take(bool mustBeWhole);
    void goTo(const Moment& moment);

    // Gives the games their moment to save, and writes the saves.
    void finish();

private:
    std::vector<host::PhoneSetup> setUpPhones(int count);
    void writeLine(host::Console::Stream stream, const std::string& line) const;
    void introduce() const;
    // The rotation and the speed: the player's, or else those that came with the game or its state.
    host::GameSettings liveSettings(const CoreOptions& options) const;
    void takeSteps(double speed);
    void playMidi();
    // Calls `work` with each phone's saves, and with the phone if there is one. A fault is reported, and play goes on.
    void forEachSaves(const std::function<void(DelayedSaves&, host::Phone*)>& work);
    void followSaves();

    const FrontEnd& frontEnd_;
    host::PhoneSetup setup_;
    std::string savesFolder_;
    // One for each phone that there has been.
    std::deque<DelayedSaves> saves_;
    // Only a frame of the instance that is heard shows that it may write: run-ahead can load the core a second time.
    bool writesSaves_ = false;
    bool isReplaying_ = false;
    std::unique_ptr<host::Session> session_;
    Keyframes keyframes_;
    Controls controls_;
    Time credit_{0};
    std::vector<int16_t> sound_;
    // It is opened for the first tune that is heard.
    std::unique_ptr<midp::SystemSynthesiser> synthesiser_;
    bool hasTriedSynthesiser_ = false;
};

}  // namespace softkey::libretro
