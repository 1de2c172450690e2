// The part of a Run that saves and loads states.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "host/netplay/host.h"
#include "host/run/recorder.h"
#include "host/run/run.h"
#include "host/run/state_file.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

using Stopwatch = std::chrono::steady_clock;

double millisSince(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

bool hasSameScreens(const StateSummary& summary, Session& session) {
    return std::ranges::equal(summary.phones, session.phones(), [](const auto& saved, const auto& phone) {
        return saved.picture.bounds() == phone->picture().pixels().bounds();
    });
}

void checkOptionsAgainst(const StateSummary& summary, const RunOptions& options) {
    const size_t count = summary.phones.size();
    const size_t asked = options.games.size() > 1 ? options.games.size() : options.phones;
    if (asked && asked != count)
        throw StateError(fmt::format("it holds {} phone{}, and this run has {}", count, count == 1 ? "" : "s", asked));
    for (size_t index = 0; index < count && !options.midlets.empty(); ++index) {
        const int midlet = summary.phones[index].midlet;
        if (midlet == options.midlets[index % options.midlets.size()]) continue;
        throw StateError(fmt::format("its phone {} runs MIDlet {}; leave out --midlet", index + 1, midlet));
    }
}

}  // namespace

std::vector<PhoneSetup> Run::setUpPhonesOf(const StateSummary& summary) const {
    std::vector<PhoneSetup> phones;
    for (const StateSummary::Phone& saved : summary.phones) {
        const auto isItsJar = [&saved](const OpenedGame& each) { return each.game->sha256 == saved.jarSha256; };
        // Two phones may run one JAR under different JADs.
        auto game = games_.begin() + std::min(std::ssize(phones), std::ssize(games_) - 1);
        if (!isItsJar(*game)) game = std::ranges::find_if(games_, isItsJar);
        if (game == games_.end()) {
            throw StateError(fmt::format("it is for another JAR: {} {} by {}, whose SHA-256 hash begins {}",
                                         excerpt(saved.name, 60), excerpt(saved.version, 20), excerpt(saved.vendor, 40),
                                         excerpt(saved.jarSha256.substr(0, 12))));
        }
        PhoneSetup& phone =
            phones.emplace_back(setUpPhone(game->game, static_cast<int>(phones.size()) + 1, saved.midlet));
        if (replay_) phone.dataFolder.clear();
    }
    return phones;
}

RecordedStart Run::startFromState(const std::string& source, ByteView recorded) {
    const Stopwatch::time_point began = Stopwatch::now();
    try {
        const State state = recorded.empty() ? readStateFile(source) : decodeState(recorded);
        checkOptionsAgainst(state.summary, options_);
        savesWereNewer_ = session_->loadState(state, setUpPhonesOf(state.summary)).savesAreNewer;
        origin_ = session_->now();
        if (options_.traces.contains("states")) say(fmt::format("state loaded in {:.1f} ms", millisSince(began)));
        return options_.record.empty() ? RecordedStart() : captureStart(state);
    } catch (const StateError& error) {
        throw UsageError(fmt::format("{}: {}{}", source, recorded.empty() ? "" : "its state: ", error.what()));
    }
}

void Run::introduceState() const {
    const PhoneSetup& first = session_->phone(1).setup();
    say(fmt::format("{}: going on from {}", shortened(first.game->suite.name()), formatDuration(session_->now())));
    for (const auto& [name, value] : options_.settings.entries()) {
        if (first.settings.get(name) != value)
            say(fmt::format("warning: a state brings its own settings, so {}={} is left out", name, value));
    }
    if (savesWereNewer_) tellOfNewerSaves();
}

void Run::tellOfNewerSaves() const {
    say("This state is older than the game's saves. The newer ones are kept among the good copies",
        Console::Stream::Notice);
}

std::string Run::whyNoStates() {
    if (netplay_ && !netplay_->asHost() && netplay_->phase() != netplay::Netplay::Phase::Over)
        return "in netplay only the host saves and loads states";
    return session_->whyNoCheckpoints().empty()
               ? ""
               : "states cannot be saved or loaded while Bluetooth reaches outside this program";
}

State Run::saveState() {
    if (const std::string reason = whyNoStates(); !reason.empty()) throw UsageError(reason);
    netplay::Host* const host = netplay_ ? netplay_->asHost() : nullptr;
    keepRecordingWhole();
    State state = host ? host->saveState() : session_->saveState();
    state.summary.savedAt = currentDate();
    if (recorder_) recorder_->noteSaved(state);
    return state;
}

void Run::saveStateTo(const std::string& path) {
    const Stopwatch::time_point began = Stopwatch::now();
    const State state = saveState();
    const double taking = millisSince(began);
    const size_t size = writeStateFile(path, state);
    if (!options_.traces.contains("states")) return;
    say(fmt::format("state of {} bytes saved in {:.1f} ms, {:.1f} ms of that with the phones stopped", size,
                    millisSince(began), taking));
}

void Run::loadState(const State& state) {
    if (const std::string reason = whyNoStates(); !reason.empty()) throw UsageError(reason);
    if (isScripted()) throw UsageError("a script is playing");
    if (video_ && !hasSameScreens(state.summary, *session_))
        throw UsageError("it has other screens than the video that is being made");
    if (netplay_ && !netplay_->asHost()) throw UsageError("restart the game first, since it was another PC's");
    if (netplay_) return netplay_->asHost()->loadState(state);
    const Time before = session_->now();
    const LoadedState loaded = session_->loadState(state, setUpPhonesOf(state.summary));
    origin_ += session_->now() - before;
    if (recorder_ && !recorder_->goBackTo(state)) {
        recorder_->startAgain(captureStart(state));
        say("The recording now starts from this state", Console::Stream::Notice);
    }
    if (loaded.savesAreNewer) tellOfNewerSaves();
}

}  // namespace softkey::host
