#pragma once

#include <memory>
#include <optional>

#include "host/core/script/script_player.h"
#include "host/core/session/session.h"
#include "host/core/state/state.h"
#include "host/run/recording.h"
#include "host/run/run_options.h"

namespace softkey::midp {
class WavWriter;
}

namespace softkey::host {

namespace netplay {
class Netplay;
}

class Debugger;
class Recorder;
class VideoWriter;

inline constexpr int kExitFine = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitUnusable = 2;

inline constexpr Time kUsualHeadlessDuration = std::chrono::seconds(60);

// By the PC's clock, in milliseconds since 1970.
int64_t currentDate();

// One `softkey run`, in a window or not: a session, its script, and the files that it leaves. The front end paces it:
//
//     Run run(options);
//     while (!run.hasEnded()) run.step();
//     return run.finish();
//
// Faults are std::runtime_errors whose message is one line for the user.
class Run {
public:
    struct OpenedGame {
        // As the user gave it.
        std::string path;
        std::shared_ptr<const Game> game;
    };

    explicit Run(RunOptions options);
    ~Run();

    const RunOptions& options() const { return options_; }
    Session& session() { return *session_; }
    // Those that its phones run or have run.
    const std::vector<OpenedGame>& games() const { return games_; }
    // From the options or the first game's settings. Without either, a window has 1 and a headless run kFlatOut.
    double speed() const;
    // While a script has lines left, time must not be moved under it.
    bool isScripted() const { return player_ && !player_->isFinished(); }

    bool isReplay() const { return replay_ != nullptr; }
    // Whether its script has a screenshot among its lines.
    bool savesPictures() const { return savesPictures_; }

    // Starts another phone, with the settings and the saves that it would have had from the start.
    Phone& addPhone(const std::string& game, int midlet);

    // Why states can be neither saved nor loaded just now, as a clause, or empty if they can.
    std::string whyNoStates();
    State saveState();
    // A fault leaves the run as it was, and its message is a clause about the state.
    void loadState(const State& state);

    // An empty path stands for the built-in instruments. A fault leaves those that it had.
    void useSoundFont(const std::string& path);

    // What a player begins and ends during play, beside `options.record` and `options.video`. A clip's fault ends only
    // the clip, with a notice.
    void startRecording(const std::string& path);
    void stopRecording();
    bool isRecording() const { return recorder_ || netplayRecording_; }
    void startClip(const std::string& path, int scale);
    void stopClip();
    bool isFilmingClip() const { return clip_ != nullptr; }

    // Gives the output a line of Softkey's own.
    void say(const std::string& message, Console::Stream stream = Console::Stream::Error) const;

    // Null unless a profile is being taken. It covers all the phones.
    const std::shared_ptr<vm::Profile>& profile() const { return profile_; }
    void setProfile(std::shared_ptr<vm::Profile> profile);

    // Null unless other PCs play too. Then advanceNetplay takes the place of step, and does its own pacing.
    netplay::Netplay* netplay() const { return netplay_.get(); }
    // `afterStep` follows each step whose sound is to be heard.
    void advanceNetplay(const std::function<void()>& afterStep = {});

    void step();
    bool hasEnded() const;
    // Ends the MIDlets, writes the files and gives the exit status. A file that fails does not stop the others.
    int finish();

private:
    PhoneSetup setUpPhone(std::shared_ptr<const Game> game, int number, int midlet) const;
    std::vector<PhoneSetup> setUpPhones(int recordedPhones) const;
    SessionSetup setUpSession(std::vector<PhoneSetup> phones, const std::optional<Script>& script);
    void useChosenSoundFont();
    void introduce(Phone& phone) const;
    bool tellExpectations() const;

    // run_sandbox.cpp
    void enterSandboxFor(const std::optional<Script>& script) const;

    // run_inspection.cpp
    void startInspection();
    void inspectBeforeStep();

    // run_states.cpp
    std::vector<PhoneSetup> setUpPhonesOf(const StateSummary& summary) const;
    // Loads the state that a recording holds, or else the file. Gives how a recording of this run would begin.
    RecordedStart startFromState(const std::string& source, ByteView recorded);
    void introduceState() const;
    void tellOfNewerSaves() const;
    void saveStateTo(const std::string& path);

    // run_capture.cpp
    void keepRecordingWhole();
    void followClip();

    // run_netplay.cpp
    void startNetplay(std::optional<Script> script);
    void writeNetplayRecording(const std::string& path);

    RunOptions options_;
    // One for each of options_.games, with no trial runs made yet.
    std::vector<OpenedGame> namedGames_;
    std::vector<OpenedGame> games_;
    // The virtual time that durations count from.
    Time origin_{0};
    bool savesWereNewer_ = false;
    bool savesPictures_ = false;
    std::unique_ptr<Replay> replay_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Recorder> recorder_;
    std::unique_ptr<ScriptPlayer> player_;
    std::unique_ptr<netplay::Netplay> netplay_;
    // How a recording of netplay begins, and when.
    std::optional<std::pair<RecordedStart, Time>> netplayRecording_;
    std::unique_ptr<midp::WavWriter> audio_;
    std::unique_ptr<VideoWriter> video_;
    std::shared_ptr<vm::Profile> profile_;
    std::unique_ptr<Debugger> debugger_;
    std::unique_ptr<VideoWriter> clip_;
    std::string soundFontPath_;
    // The fault that stopped the run, if one did.
    std::string fault_;
    bool hasToldOfMidi_ = false;
};

// Runs to the end with no window, and gives the exit status.
int runHeadless(RunOptions options);

}  // namespace softkey::host
