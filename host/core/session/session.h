#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/thread_pool.h"
#include "host/core/session/phone.h"
#include "host/core/state/state.h"
#include "midp/media/midi_part.h"
#include "midp/media/sound_font.h"

namespace softkey::host {

// 2009-11-25T12:00, which headless runs start at.
inline constexpr int64_t kFixedDate = 1'259'150'400'000;

struct SessionSetup {
    std::vector<PhoneSetup> phones;
    bluetooth::NetworkOptions network;
    int64_t date = kFixedDate;
    Console console;
    // How many of the PC's threads may run phones at once. The result is the same for any number.
    int threads = 1;
    // Null for the one in this program.
    std::shared_ptr<const vm::ClassLibrary> library;
};

struct LoadedState {
    // Some phone's saves on disk are not those that the state holds. They join the good copies when the game next
    // saves.
    bool savesAreNewer = false;
};

// Phones that share a clock and the air between them. Time moves in steps on a fixed grid and input enters only
// between steps, so a run depends on the inputs and their times, and not on how the caller paces it.
//
// This is the interface that every front end drives. It leaves waiting, printing and exiting to them.
class Session {
public:
    static constexpr Time kStep = std::chrono::milliseconds(5);
    static constexpr int kMaxPhones = bluetooth::kMaxPhones;

    struct Checkpoint {
        Time time;
        std::vector<Phone::Checkpoint> phones;
        std::shared_ptr<const bluetooth::NetworkSnapshot> network;
        size_t lastInput;
        uint64_t loadCount;
    };

    // Throws a std::runtime_error whose message is one line for the user.
    explicit Session(SessionSetup setup);
    ~Session();

    // Starts one more phone now. Checkpoints from before it can no longer be restored.
    Phone& addPhone(PhoneSetup setup);
    // Switches a phone off and starts another under its number. References to it, and earlier checkpoints, become void.
    Phone& replacePhone(int number, PhoneSetup setup);
    int phoneCount() const { return static_cast<int>(phones_.size()); }
    // Phones count from 1.
    Phone& phone(int number) { return *phones_.at(number - 1); }
    const std::vector<std::unique_ptr<Phone>>& phones() { return phones_; }
    const bluetooth::Network& network() const { return *network_; }
    Console& console() { return console_; }

    Time now() const { return now_; }
    void step();
    // Takes steps until this time has come or passed.
    void runUntil(Time time);
    bool allOff() const;

    void send(int phone, const Input& input);
    // While there is a router, send() only tells it of each input. It calls deliver() for those that count.
    using Router = std::function<void(int phone, const Input& input)>;
    void routeInput(Router router) { router_ = std::move(router); }
    void deliver(int phone, const Input& input);
    // The inputs that led to this moment: what a restore undid is left out.
    std::vector<TimedInput> history() const { return historySince(0).value_or(std::vector<TimedInput>()); }
    // The part of it that came after a mark, or nothing if a restore has undone inputs from before the mark.
    size_t historyMark() const { return lastInput_; }
    std::optional<std::vector<TimedInput>> historySince(size_t mark) const;

    // From now on, sound() holds what all phones played in the last step.
    void listen();
    std::span<const int16_t> sound() const { return sound_; }
    // Leaves the other phones out of sound(). 0 stands for all again.
    void hearOnly(int phone);
    // For all phones' MIDI. Null stands for the built-in instruments.
    void useSoundFont(std::shared_ptr<const midp::SoundFont> font);
    // For going back and running forward to the same moment. Nothing is heard meanwhile, and afterwards the sounds that
    // the new past has in common with the old go on without a break.
    void setSoundAside(bool isAside);
    // What sound() lacks in a build that cannot render MIDI. A midp::SystemSynthesiser plays it.
    std::span<const midp::MidiPart> midi() const { return midi_; }

    // If so, the session must be paced to the wall clock.
    bool reachesOutside();
    // Why time cannot go back just now, or empty if it can. checkpoint and restore throw it as a UsageError.
    std::string whyNoCheckpoints();
    // The Nx layers are most of a checkpoint's bulk. Without them, a restore shows 1x until the game draws again.
    Checkpoint checkpoint(bool keepsLayers = true);
    void restore(const Checkpoint& checkpoint);

    // Throws as checkpoint does, or StateError.
    State saveState();
    // Makes the state's phones aside, and then puts them in the place of these. References to phones, checkpoints and
    // the history become void. Each of `phones` gives a game, a data folder and the settings that are the PC's own
    // affair, such as allow-network; without them, those of the present phones serve. A StateError leaves the session
    // as it was.
    LoadedState loadState(const State& state);
    LoadedState loadState(const State& state, std::vector<PhoneSetup> phones);
    uint64_t loadCount() const { return loadCount_; }

    // Calls destroyApp on the MIDlets that still run, gives them a moment, and switches every phone off. While the
    // session reaches outside, the caller should let real time pass after each step.
    void shutDown(const std::function<void()>& afterEachStep = {});

private:
    // Inputs form a tree, since play can branch from any checkpoint. The first node is its root and holds no input.
    struct InputNode {
        TimedInput input;
        size_t parent;
    };

    void runSlice(Time end);
    void updateListening();

    Console console_;
    bluetooth::NetworkOptions networkOptions_;
    std::unique_ptr<bluetooth::Network> network_;
    int64_t startDate_;
    // All phones run on one, so that a state need hold only one.
    std::shared_ptr<const vm::ClassLibrary> library_;
    uint64_t loadCount_ = 0;
    std::vector<std::unique_ptr<Phone>> phones_;
    Time now_{0};
    std::vector<InputNode> inputs_{1};
    size_t lastInput_ = 0;
    Router router_;
    bool isListening_ = false;
    int heardPhone_ = 0;
    std::shared_ptr<const midp::SoundFont> soundFont_;
    std::vector<int16_t> sound_;
    std::vector<midp::MidiPart> midi_;
    std::vector<Phone*> duePhones_;
    ThreadPool pool_;
};

}  // namespace softkey::host
