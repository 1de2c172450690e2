#include "host/run/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/os/process.h"
#include "base/os/signals.h"
#include "base/text.h"
#include "host/core/fitting/fitting.h"
#include "host/core/script/picture_paths.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "host/debugger/debugger.h"
#include "host/netplay/netplay.h"
#include "host/run/pacer.h"
#include "host/run/recorder.h"
#include "host/run/report.h"
#include "host/run/state_file.h"
#include "host/run/trial_worker.h"
#include "host/run/video/video_writer.h"
#include "midp/media/wav_writer.h"
#include "vm/profile.h"

namespace softkey::host {
namespace {

PhoneSetup fitted(const std::string& path, PhoneSetup phone, const RunOptions& options) {
    // With both chosen, trial runs could only tell which way up to show it.
    if (options.headless && phone.settings.get("device") && phone.settings.get("screen")) return phone;
    phone.game = options.headless ? fitGame(phone.game, phone.settings, phone.midlet) : fitGameInWorker(path, phone);
    return phone;
}

}  // namespace

int64_t currentDate() {
    return toMillis(std::chrono::system_clock::now().time_since_epoch());
}

Run::Run(RunOptions options) : options_(std::move(options)) {
    std::optional<Script> script;
    if (!options_.script.empty()) script = loadScript(options_.script);
    if (script) confinePictures(*script, options_.picturesDir, options_.updateScreens);
    savesPictures_ = script && std::ranges::count(script->steps, ScriptStep::Kind::Screenshot, &ScriptStep::kind) > 0;
    for (const std::string& path : options_.games) namedGames_.push_back({path, openGame(path)});
    enterSandboxFor(script);
    const bool isReplay = script && script->start;
    if (options_.netplay.isWanted()) {
        startNetplay(std::move(script));
        startInspection();
        useChosenSoundFont();
        return;
    }
    const ByteView recordedState = isReplay ? script->start->state : ByteView();
    if (isReplay && !options_.loadState.empty() && !holdsState(options_.loadState, recordedState))
        throw UsageError(options_.script + ": the recording has another start, so leave out --load-state");
    const bool hasState = !options_.loadState.empty() || !recordedState.empty();
    const int recordedPhones = isReplay ? static_cast<int>(script->start->phones.size()) : 0;

    SessionSetup setup = setUpSession(hasState ? std::vector<PhoneSetup>() : setUpPhones(recordedPhones), script);
    RecordedStart start = options_.record.empty() ? RecordedStart() : captureStart(setup);

    session_ = std::make_unique<Session>(std::move(setup));
    if (const std::string reason = whyNoStates(); !reason.empty() && (hasState || !options_.saveState.empty()))
        throw UsageError(reason);
    if (hasState) {
        games_ = namedGames_;
        start = startFromState(isReplay ? options_.script : options_.loadState, recordedState);
        if (script) script->checkPhones(session_->phoneCount());
    }
    useChosenSoundFont();
    if (!options_.audioOut.empty()) audio_ = std::make_unique<midp::WavWriter>(options_.audioOut);
    if (!options_.video.empty()) video_ = std::make_unique<VideoWriter>(options_.video, *session_);
    if (audio_ || video_) session_->listen();
    if (script) {
        player_ = std::make_unique<ScriptPlayer>(std::move(*script), *session_, options_.updateScreens);
        player_->perform();
    }
    if (!options_.record.empty()) recorder_ = std::make_unique<Recorder>(options_.record, start, *session_);
    startInspection();
    // These lines come last, so that a run which is refused prints nothing but the reason.
    if (hasState) {
        introduceState();
    } else {
        for (const auto& phone : session_->phones()) introduce(*phone);
    }
    if (replay_) std::ranges::for_each(replay_->warnings(), [this](const std::string& line) { say(line); });
}

Run::~Run() = default;

SessionSetup Run::setUpSession(std::vector<PhoneSetup> phones, const std::optional<Script>& script) {
    SessionSetup setup{std::move(phones), options_.network, options_.headless || script ? kFixedDate : currentDate(),
                       Console(options_.output, options_.traces)};
    setup.threads = options_.threads > 0 ? options_.threads : usableCores();
    // The window is kept alive from inside a stop, which must therefore be on its thread.
    if (!options_.debug.empty()) setup.threads = 1;
    setup.network.alert = [this](const std::string& line) { say(line, Console::Stream::Notice); };
    if (!setup.network.notify) {
        setup.network.notify = [this](const std::string& line) {
            options_.output(Console::Stream::Error, printable(line));
        };
    }
    // A state, or the host of a game, has yet to say how many phones there are.
    if (script && !setup.phones.empty() && options_.netplay.join.empty())
        script->checkPhones(static_cast<int>(setup.phones.size()));
    if (script && script->start) replay_ = std::make_unique<Replay>(*script->start, options_, setup);
    if (options_.date) setup.date = *options_.date;
    std::ranges::for_each(options_.outputFiles(), prepareToWrite);
    for (PhoneSetup& phone : setup.phones) {
        const std::string& path = options_.games[std::min(games_.size(), options_.games.size() - 1)];
        // A guest gets its handset from the host.
        if (options_.netplay.join.empty()) phone = fitted(path, std::move(phone), options_);
        games_.push_back({path, phone.game});
    }
    return setup;
}

std::vector<PhoneSetup> Run::setUpPhones(int recordedPhones) const {
    const int games = static_cast<int>(options_.games.size());
    if (games > 1 && options_.phones && options_.phones != games) {
        throw UsageError("--phones makes copies of one game; with several games, name one for each phone");
    }
    const int count = options_.phones ? options_.phones : games == 1 ? std::max(1, recordedPhones) : games;
    if (options_.midlets.size() > 1 && std::ssize(options_.midlets) != count) {
        throw UsageError(fmt::format("--midlet lists {} MIDlets for {} phone{}", options_.midlets.size(), count,
                                     count > 1 ? "s" : ""));
    }
    std::vector<PhoneSetup> phones;
    for (int index = 0; index < count; ++index) {
        const int midlet = options_.midlets.empty() ? 1 : options_.midlets[index % options_.midlets.size()];
        phones.push_back(setUpPhone(namedGames_[index < games ? index : 0].game, index + 1, midlet));
    }
    return phones;
}

PhoneSetup Run::setUpPhone(std::shared_ptr<const Game> game, int number, int midlet) const {
    GameSettings settings = game->settingsBeside();
    // A headless run is the same for every user, so it leaves their own settings and saves alone.
    if (!options_.headless) settings.overlay(loadGameSettings(game->settingsPath()));
    if (options_.headless) settings.erase("speed");
    if (!options_.settingsFile.empty()) {
        if (!pathExists(options_.settingsFile)) throw UsageError(options_.settingsFile + ": no such file");
        settings.overlay(loadGameSettings(options_.settingsFile));
    }
    settings.overlay(options_.settings);
    const std::string root = options_.dataDir.empty() && !options_.headless ? dataFolder() : options_.dataDir;
    PhoneSetup phone{std::move(game), settings, midlet, root.empty() ? "" : phoneFolder(root, number),
                     !options_.script.empty()};
    phone.isDebugged = number == 1 && !options_.debug.empty();
    return phone;
}

Phone& Run::addPhone(const std::string& game, int midlet) {
    if (netplay_) throw UsageError("in netplay a phone is added when its player joins");
    if (recorder_ || replay_ || video_) throw UsageError("a phone cannot be added during a recording or a replay");
    Phone& phone =
        session_->addPhone(fitted(game, setUpPhone(openGame(game), session_->phoneCount() + 1, midlet), options_));
    games_.push_back({game, phone.setup().game});
    introduce(phone);
    return phone;
}

void Run::useSoundFont(const std::string& path) {
    if (path == soundFontPath_) return;
    session_->useSoundFont(path.empty() ? nullptr : midp::SoundFont::open(path));
    soundFontPath_ = path;
}

void Run::useChosenSoundFont() {
    // The window sees to one that the player's settings name, since the game should still start if that has gone.
    const GameSettings& settings = options_.headless ? session_->phone(1).setup().settings : options_.settings;
    useSoundFont(settings.get("soundfont").value_or(""));
}

void Run::say(const std::string& message, Console::Stream stream) const {
    options_.output(stream, "softkey: " + printable(message));
}

void Run::introduce(Phone& phone) const {
    const PhoneSetup& setup = phone.setup();
    if (phone.number() > 1 && session_->phone(1).setup().game->suite.jar == setup.game->suite.jar) return;
    const std::string name = shortened(setup.game->suite.name());
    say(fmt::format("{}: {}", name, setup.game->explainHandset(setup.settings)));
    for (const std::string& line : setup.game->suite.notes) say(fmt::format("{}: {}", name, line));
    for (const std::string& line : setup.game->explainMissingApis()) say(fmt::format("{}: {}", name, line));
}

double Run::speed() const {
    const GameSettings& settings = session_->phone(1).setup().settings;
    return options_.headless && !settings.get("speed") ? kFlatOut : settings.speed();
}

void Run::step() {
    if (takeThreadDumpRequest()) std::ranges::for_each(session_->phones(), &Phone::logThreads);
    try {
        inspectBeforeStep();
        keepRecordingWhole();
        if (recorder_) recorder_->beforeStep();
        session_->step();
        if (recorder_) recorder_->afterStep();
        if (audio_) audio_->write(session_->sound());
        if (video_) video_->follow();
        followClip();
        if ((audio_ || video_ || clip_) && !session_->midi().empty() && !std::exchange(hasToldOfMidi_, true))
            say("the recorded sound has no MIDI, which only the system's synthesiser plays", Console::Stream::Notice);
        if (!player_) return;
        player_->perform();
        if (const std::string line = player_->takeDifference(); !line.empty())
            say("warning: " + line, Console::Stream::Notice);
    } catch (const std::runtime_error& error) {
        // The games must still get to save.
        fault_ = error.what();
    }
}

bool Run::hasEnded() const {
    if (!fault_.empty() || isStopRequested() || (debugger_ && debugger_->wantsExit())) return true;
    if (netplay_) return netplay_->hasEnded();
    if (session_->allOff()) return true;
    if (options_.duration) return session_->now() - origin_ >= *options_.duration;
    if (!options_.headless) return false;
    return player_ ? player_->isFinished() : session_->now() - origin_ >= kUsualHeadlessDuration;
}

bool Run::tellExpectations() const {
    int unreached = 0;
    bool allPassed = true;
    for (const Expectation& each : player_->expectations()) {
        allPassed &= each.outcome == Expectation::Outcome::Passed;
        const std::string place = fmt::format("{}:{}: {}", options_.script, each.line, each.command);
        if (each.outcome == Expectation::Outcome::Failed) say(fmt::format("{}: failed: {}", place, each.detail));
        if (each.outcome == Expectation::Outcome::NotReached && unreached++ == 0) say(place + ": never reached");
    }
    if (unreached > 1) say(fmt::format("{} later expectations were not reached either", unreached - 1));
    return allPassed;
}

int Run::finish() {
    const auto attempt = [this](const std::string& path, const auto& write) {
        try {
            if (!path.empty()) write(path);
        } catch (const std::runtime_error& error) {
            if (fault_.empty()) fault_ = error.what();
        }
    };
    if (netplay_) netplay_->leave();
    if (netplay_ && fault_.empty()) fault_ = netplay_->fault();
    if (player_) player_->stop();
    bool hasFailed = player_ && !tellExpectations();
    Report report(*session_, netplay_.get());
    for (const auto& phone : session_->phones()) {
        if (options_.dumpThreads && !phone->isOff()) phone->logThreads();
        if (phone->status() != PhoneStatus::Crashed) continue;
        hasFailed = true;
        say(fmt::format("{} crashed on phone {}", phone->midlet().name, phone->number()));
    }
    attempt(options_.screenshot, [this](auto& path) { savePicture(path, sideBySide(*session_)); });
    attempt(options_.saveState, [this](auto& path) { saveStateTo(path); });
    attempt(options_.record,
            [this](auto& path) { return netplay_ ? writeNetplayRecording(path) : recorder_->finish(); });
    session_->shutDown([this] {
        if (debugger_) debugger_->beforeStep();
        // A goodbye to another program takes real time.
        if (session_->reachesOutside()) std::this_thread::sleep_for(Session::kStep);
    });
    debugger_.reset();
    if (netplay_) netplay_->finishSaves();
    attempt(options_.profile, [this](auto& path) { writeFile(path, profile_->folded()); });
    audio_.reset();
    attempt(video_ ? options_.video : "", [this](auto& /*path*/) { video_->finish(); });
    attempt(options_.report, [&](auto& path) {
        writeFile(path, report.toJson(player_ ? player_->expectations() : std::vector<Expectation>()));
    });
    if (!fault_.empty()) throw UsageError(fault_);
    return hasFailed ? kExitFailed : kExitFine;
}

int runHeadless(RunOptions options) {
    Run run(std::move(options));
    const double chosenSpeed = run.speed();
    Pacer pacer;
    while (!run.hasEnded()) {
        if (run.netplay()) {
            std::this_thread::sleep_for(run.netplay()->idleTime());
            run.advanceNetplay();
            continue;
        }
        run.step();
        const double speed = run.session().reachesOutside() ? 1 : chosenSpeed;
        if (speed == kFlatOut) {
            pacer.restart();
        } else {
            pacer.waitFor(run.session().now(), speed);
        }
    }
    return run.finish();
}

}  // namespace softkey::host
