#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/core/session/console.h"
#include "host/core/session/input.h"
#include "host/core/session/picture_quality.h"
#include "host/core/session/stuck_watch.h"
#include "host/core/settings/game.h"
#include "jsr82/network.h"
#include "midp/graphics/drawing_log.h"
#include "midp/lcdui/screen.h"
#include "midp/saves/game_saves.h"
#include "vm/inspector.h"

namespace softkey::vm {
class Debuggee;
}

namespace softkey::host {

// The natives of every module.
const vm::NativeTable& allNatives();

struct PhoneSetup {
    std::shared_ptr<const Game> game;
    GameSettings settings;
    // Counts from 1.
    int midlet = 1;
    // Where the saves go. Without one they start empty and are thrown away.
    std::string dataFolder;
    // Keep what the game prints, for Phone::consumeOutput.
    bool keepsOutput = false;
    // If set, the phone starts from these and never touches the data folder. A midp::SavesKeeper can write them there.
    std::shared_ptr<const midp::SaveData> heldSaves;
    // Makes its code such that a debugger can stop it anywhere, which is slower but gives the same run.
    bool isDebugged = false;

    // Whose saves it has. App properties can change that, so that a sequel reads those of the game before it.
    midp::SavesKey savesKey() const;
    midp::GameSaves saves() const { return {dataFolder, savesKey()}; }
};

enum class PhoneStatus { Running, Exited, Crashed };
const char* toString(PhoneStatus status);

// One game in one VM, and all that surrounds it. A Session makes and drives it, and front ends only look at it.
class Phone : private vm::Environment {
public:
    static constexpr size_t kMostFrozen = 256;
    // From the path of a value to the number that it is held at.
    using FrozenValues = std::map<std::string, std::string>;

    // What the host keeps about the guest. A checkpoint holds it beside the VM's snapshot.
    struct Observed {
        std::string unfinishedLines[2];
        std::string unreadOutput;
        std::optional<Time> endedAt;
        uint64_t threadsKilled = 0;
        // When an exception last killed a thread, and the frame count a moment later.
        std::optional<Time> threadKilledAt;
        uint64_t framesAfterKill = 0;
        bool isOff = false;
        std::bitset<midp::kKeyCount> keysDown;
        // Where the screen is being touched.
        std::optional<std::pair<int, int>> touch;
        StuckWatch stuckWatch;
        FrozenValues frozen;

        void serialize(Archive& archive);
    };
    struct Checkpoint {
        std::shared_ptr<const vm::Snapshot> snapshot;
        Observed observed;
        int renderScale = 1;
    };

    // `date` is that of the moment `now`, at which the phone starts.
    Phone(int number, PhoneSetup setup, Console& console, bluetooth::Network& network, Time now, int64_t date,
          std::shared_ptr<const vm::ClassLibrary> library = nullptr);
    // Loads one from a state, which also brings its handset and most of its settings. Throws StateError. The phone has
    // no saves on disk, and must not run, until resumeSaves.
    Phone(int number, PhoneSetup setup, Console& console, bluetooth::Network& network, Archive& archive,
          std::shared_ptr<const vm::ClassLibrary> library);

    int number() const { return number_; }
    const PhoneSetup& setup() const { return setup_; }
    const midp::Handset& handset() const { return *handset_; }
    const midp::MidletEntry& midlet() const { return setup_.game->suite.midlets[setup_.midlet - 1]; }
    vm::Inspector inspect() const { return vm::Inspector(*vm_); }
    // Null unless its setup asks for one.
    const std::shared_ptr<vm::Debuggee>& debuggee() const { return debuggee_; }
    const FrozenValues& frozenValues() const { return observed_.frozen; }

    PhoneStatus status();
    // Whether a status of Crashed is final. For a second after a thread dies, the game may still draw and so recover.
    bool hasSettled() const;
    // Nothing will ever run on it again.
    bool isOff() const { return observed_.isOff; }
    const midp::Surface& picture() { return midp::presentedPicture(*vm_); }
    // It starts as the settings have it. A change shows from the next frame that the game draws.
    const PictureQuality& quality() const { return quality_; }
    void setQuality(const PictureQuality& quality);
    midp::FrameFigures frames() { return midp::frameFigures(*vm_); }
    // How many of the game's frames were drawn with M3G.
    uint64_t m3gFrames();
    const midp::ScreenSummary& screen() { return midp::screenSummary(*vm_); }
    bool isVibrating() { return midp::isVibrating(*vm_); }
    // When the oldest input was due that the game has yet to take; kNever if there is none.
    Time inputWaitingSince() { return midp::inputWaitingSince(*vm_); }
    bool isKeyDown(midp::Key key) const { return observed_.keysDown[static_cast<size_t>(key)]; }
    std::optional<std::pair<int, int>> touch() const { return observed_.touch; }
    // The last failure of Softkey or of the PC, as against the game. Empty if there has been none.
    const std::string& hostFailure() const { return hostFailure_; }
    // What the game is stuck for want of, as a clause for the player. Empty if it is not, or if nothing is known.
    const std::string& diagnosis() const { return observed_.stuckWatch.diagnosis(); }
    // Those that the game asked for, and that neither its JAD nor its manifest has.
    std::vector<std::string> absentAttributes();
    // Whether a socket or a request is open.
    bool reachesOutside();

    // As the game sees them. A copy is cheap, and the reference is good until the phone next runs or is restored.
    const midp::SaveData& saves() { return midp::savesInMemory(*vm_); }

    bool hasPrinted(std::string_view text) const { return observed_.unreadOutput.find(text) != std::string::npos; }
    // Whether the game has printed this since the last match. A match uses up the output as far as its end.
    bool consumeOutput(std::string_view text);
    // Shows what each thread is doing and waiting for.
    void logThreads();

    // These are for trying a game out. Recordings and checkpoints know nothing of them.
    // A service that only follows the game, such as a vm::Coverage or a midp::AssetListener. The first call starts it.
    template <class Follower>
    Follower& follower() {
        return vm_->service<Follower>();
    }
    // Gives what the game has drawn since the last call. The first call starts the log.
    midp::DrawingLog takeDrawingLog();
    void setControlKeyCodes(const std::array<int, 8>& codes) { handset_->controlKeyCodes = codes; }

private:
    friend class Session;

    void makeVm(std::shared_ptr<const vm::ClassLibrary> library);
    // What the phone is, and then what it holds. A VM is made in between.
    void serializeSetup(Archive& archive);
    void serializeContents(Archive& archive);
    // True if the saves on disk are not those of the state.
    bool resumeSaves();
    std::string savesFolder() const { return setup_.heldSaves ? "" : setup_.dataFolder; }

    // Whether any of its threads can run before this time.
    bool isDueBefore(Time end) const { return vm_->nextWake() < end; }
    // Touches nothing that another phone can, so phones may do this side by side.
    void runSlice(Time end);
    // Does what the slice left for the things that phones share. Phones do this one by one, in order.
    void finishSlice(Time end);
    void receive(const Input& input, Time now);
    void cheat(const Input& input);
    void watchForStuck(Time now);
    void switchOff();
    Checkpoint checkpoint(bool keepsLayers);
    void restore(const Checkpoint& checkpoint);
    void finishLine(Console::Stream stream);
    // Calls `write` at once or, during a slice, when that is finished.
    void useConsole(std::function<void()> write);

    std::optional<Bytes> readClass(std::string_view name) override;
    std::optional<Bytes> readResource(std::string_view path) override;
    bool hidesClass(std::string_view name) override { return handset_->hidesClass(name); }
    std::optional<std::string> property(std::string_view name) override;
    void print(std::string_view text, bool toErrorStream) override;
    void log(vm::LogLevel level, std::string_view category, std::string_view message) override;
    bool traces(std::string_view category) override { return console_.traces(category); }

    int number_;
    PhoneSetup setup_;
    Console& console_;
    bluetooth::Network& network_;
    std::shared_ptr<midp::Handset> handset_;
    midp::Attributes appProperties_;
    Observed observed_;
    PictureQuality quality_;
    std::string hostFailure_;
    bool isInSlice_ = false;
    std::vector<std::function<void()>> heldWrites_;
    std::shared_ptr<vm::Debuggee> debuggee_;
    std::unique_ptr<vm::Vm> vm_;
};

}  // namespace softkey::host
