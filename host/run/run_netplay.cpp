// The part of a Run that plays with other PCs.
#include <fmt/core.h>

#include "base/os/files.h"
#include "base/os/signals.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"
#include "host/netplay/host.h"
#include "host/run/run.h"
#include "host/run/state_file.h"
#include "host/run/video/video_writer.h"
#include "midp/media/wav_writer.h"

namespace softkey::host {

namespace {

constexpr int kUsualNetplayPhones = 2;

void checkForNetplay(const RunOptions& options, const std::optional<Script>& script) {
    if (options.settings.allowsNetwork())
        throw UsageError("in netplay a game cannot use the network, since it would get other answers on each PC");
    if (!options.loadState.empty() && !options.netplay.join.empty())
        throw UsageError("in netplay only the host can load a state");
    if (!options.debug.empty())
        throw UsageError("--debug cannot be used in netplay, since the other PCs would not wait");
    if (!script) return;
    const auto cheat = std::ranges::find_if(script->steps, [](const ScriptStep& step) { return step.input.isCheat(); });
    if (cheat != script->steps.end())
        throw UsageError(
            fmt::format("{}:{}: a script cannot change a game's values in netplay", script->path, cheat->line));
    if (script->start && (!script->start->state.empty() || !options.loadState.empty()))
        throw UsageError(script->path + ": a recording that starts from a state plays on one PC only");
    const auto mark = std::ranges::find(script->steps, ScriptStep::Kind::Checkpoint, &ScriptStep::kind);
    if (mark != script->steps.end())
        throw UsageError(fmt::format("{}:{}: a script cannot take checkpoints in netplay", script->path, mark->line));
}

// For a run that names one game and no --phones.
int usualPhones(const RunOptions& options, const std::optional<Script>& script, const std::optional<State>& state) {
    if (state) return static_cast<int>(state->summary.phones.size());
    if (script && script->start) return static_cast<int>(script->start->phones.size());
    if (!options.netplay.join.empty()) return static_cast<int>(options.midlets.size());
    return std::max(kUsualNetplayPhones, options.netplay.players);
}

}  // namespace

void Run::startNetplay(std::optional<Script> script) {
    checkForNetplay(options_, script);
    try {
        std::optional<State> state;
        if (!options_.loadState.empty()) state = readStateFile(options_.loadState);
        SessionSetup setup = setUpSession(setUpPhones(usualPhones(options_, script, state)), script);
        netplay::Options wanted = options_.netplay;
        wanted.room = options_.network.room;
        netplay::Plan plan = netplay::makePlan(wanted, setup, options_.output, replay_ != nullptr);
        plan.state = std::move(state);
        plan.ownSettings = options_.settings;
        plan.ownMidlet = options_.midlets.size() == 1 ? options_.midlets.front() : 0;
        plan.isAttended = !options_.headless && !script && !options_.duration;
        // The speed in a game's own settings is for playing alone.
        plan.speed = options_.settings.speed();
        session_ = std::make_unique<Session>(std::move(setup));
        if (!options_.audioOut.empty()) audio_ = std::make_unique<midp::WavWriter>(options_.audioOut);
        if (audio_ || !options_.video.empty()) session_->listen();
        netplay_ = netplay::Netplay::start(std::move(plan), *session_);
    } catch (const StateError& error) {
        throw UsageError(options_.loadState + ": " + error.what());
    }

    if (script) {
        player_ = std::make_unique<ScriptPlayer>(*script, *session_, options_.updateScreens);
        netplay_->play(*player_, options_.headless && !options_.duration);
    }
    // A guest with no end of its own stays as long as the host does.
    if (options_.duration || (options_.headless && !script && netplay_->asHost()))
        netplay_->endAfter(options_.duration.value_or(kUsualHeadlessDuration));
    if (!options_.record.empty()) {
        netplay_->watchBeginnings([this] {
            if (netplayRecording_) say("The recording now starts from here", Console::Stream::Notice);
            netplayRecording_ = {captureStart(session_->saveState()), session_->now()};
        });
    }
    netplay_->awaitAdmission();
    if (script) script->checkPhones(netplay_->roster().phones);
    if (netplay_->asHost()) introduce(session_->phone(1));
    if (replay_) std::ranges::for_each(replay_->warnings(), [this](const std::string& line) { say(line); });
}

void Run::advanceNetplay(const std::function<void()>& afterStep) {
    if (takeThreadDumpRequest()) std::ranges::for_each(session_->phones(), &Phone::logThreads);
    try {
        inspectBeforeStep();
        netplay_->advance([&] {
            if (audio_) audio_->write(session_->sound());
            // A guest knows the screens only once the game has begun.
            if (!video_ && !options_.video.empty()) video_ = std::make_unique<VideoWriter>(options_.video, *session_);
            if (video_) video_->follow();
            followClip();
            if (afterStep) afterStep();
        });
    } catch (const std::runtime_error& error) {
        fault_ = error.what();
    }
}

void Run::writeNetplayRecording(const std::string& path) {
    if (!netplayRecording_) throw UsageError(path + ": there is nothing to record, since the game never started");
    const auto& [start, origin] = *netplayRecording_;
    std::vector<TimedInput> inputs = session_->history();
    std::erase_if(inputs, [from = origin](const TimedInput& input) { return input.time < from; });
    for (TimedInput& input : inputs) input.time -= origin;
    writeFile(path, writeRecordedStart(start) + '\n' + writeInputs(inputs, session_->now() - origin));
}

}  // namespace softkey::host
