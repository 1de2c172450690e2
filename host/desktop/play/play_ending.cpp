// The part of a PlayPage that notices a game's end or crash, and offers the ways on from there.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "host/desktop/play/play_page.h"
#include "midp/suite/survey.h"

namespace softkey::host {
namespace {

struct CrashAccount {
    std::string cause;
    std::string advice;
};

CrashAccount accountOf(Phone& phone) {
    const vm::Incidents& incidents = phone.inspect().incidents();
    CrashAccount account{"The game stopped with an error.",
                         fmt::format("It was run as {} at {}. It may have been made for another handset or screen "
                                     "size, or need its .jad file beside it.",
                                     phone.handset().description, toString(phone.handset().screen))};
    // What follows the semicolon is advice for the command line.
    if (const std::string& diagnosis = phone.diagnosis(); !diagnosis.empty()) {
        const size_t end = diagnosis.rfind("; ");
        account.cause = fmt::format("The game cannot go on: {}.", diagnosis.substr(0, end));
        if (end != std::string::npos)
            account.advice = "Put its .jad file beside it, or add an app property under Advanced in its Settings.";
    }
    if (phone.status() == PhoneStatus::Crashed && !incidents.missing.empty()) {
        account = {
            fmt::format("The game needs {}, which Softkey lacks.", midp::apiOfMissing(incidents.missing.front())),
            "A build of the game for another handset, such as a Nokia, may do without it."};
    }
    if (!phone.hostFailure().empty()) account.advice = "The cause may lie with this PC. " + phone.hostFailure();
    return account;
}

}  // namespace

void PlayPage::watchForEnd() {
    if (desktop_.hasDialog() || isEnding_ || timeControls_.isRewinding()) return;
    const bool isAttended = !options_.duration && options_.script.empty() && options_.report.empty();
    if (!session_.allOff()) hasOfferedWaysOn_ = hasCountedDown_ = false;
    for (const auto& phone : session_.phones()) {
        if (phone->status() != PhoneStatus::Running && !phone->hasSettled()) continue;
        const bool hasCrashed = phone->status() == PhoneStatus::Crashed;
        if (phone->status() == PhoneStatus::Running && phone->diagnosis().empty()) reportedEnds_.erase(phone->number());
        if (!isAttended || (!hasCrashed && phone->diagnosis().empty())) continue;
        if (!reportedEnds_.insert(phone->number()).second) continue;
        hasOfferedWaysOn_ = session_.allOff();
        return explainCrash(*phone);
    }
    if (!run_.hasEnded()) return;
    if (isAttended && waitsAtEnd()) {
        if (!std::exchange(hasOfferedWaysOn_, true)) offerWaysOn();
        return;
    }
    isEnding_ = true;
    desktop_.endGame();
}

bool PlayPage::waitsAtEnd() {
    if (netplay() || !session_.allOff()) return false;
    // A MIDlet that was started from a prompt, and has exited untouched, has simply done its job.
    const bool wasPlayed = session_.historyMark() > 0 || session_.loadCount() > 0;
    return hasOfferedWaysOn_ || (desktop_.preferences.asksAtEnd && (wasPlayed || desktop_.hasLibrary()));
}

bool PlayPage::endsUnasked() {
    const auto hasCrashed = [](const auto& phone) { return phone->status() == PhoneStatus::Crashed; };
    if (desktop_.hasLibrary() || !session_.allOff() || std::ranges::any_of(session_.phones(), hasCrashed)) return false;
    return !std::exchange(hasCountedDown_, true);
}

void PlayPage::forgetEnds() {
    reportedEnds_.clear();
    hasOfferedWaysOn_ = false;
}

void PlayPage::rewindPastEnd() {
    using namespace std::chrono_literals;
    // Many games show a farewell after the key that ends them.
    constexpr Time kLongestFarewell = 15s;
    const Time end = session_.now();
    Time target = end - 5s;
    for (const TimedInput& each : session_.history()) {
        const bool isPress = each.input.kind == Input::Kind::KeyDown || each.input.kind == Input::Kind::PointerDown;
        if (isPress && each.time > end - kLongestFarewell) target = each.time - 2s;
    }
    const bool hasExited = session_.phone(1).status() == PhoneStatus::Exited;
    goBackTo(hasExited ? target : std::min(target, end - 5s));
}

Choice PlayPage::detour(std::string label, std::function<void()> open) {
    return {std::move(label), [this, open = std::move(open)] {
                forgetEnds();
                open();
            }};
}

std::vector<Choice> PlayPage::waysOn() {
    std::vector<Choice> choices;
    // A game that failed as it started has no past worth going back to.
    const bool hasPast = session_.historyMark() > 0 || session_.now() > std::chrono::seconds(5);
    if (hasPast && timeControls_.canGoBack()) choices.push_back({"Rewind", [this] { rewindPastEnd(); }});
    const StateSlots slots = states_.slots();
    if (std::ranges::any_of(allStateSlots(), [&slots](const StateSlot& slot) { return slots.isFilled(slot); }))
        choices.push_back(detour("Load a state…", [this] { openStates(); }));
    choices.push_back({"Restart", [this] { desktop_.play(options_); }});
    choices.push_back({.label = "Close", .action = [this] { desktop_.endGame(); }, .isTakenUnasked = endsUnasked()});
    return choices;
}

void PlayPage::offerWaysOn() {
    std::vector<Choice> choices = waysOn();
    choices.push_back(detour("Log…", [this] { openLog(); }));
    desktop_.open(messageDialog(excerpt(focusedPhone().midlet().name) + " has ended",
                                session_.historyMark() > 0 ? "If you did not mean to leave, you can go back into it."
                                                           : "The game closed by itself.",
                                "", "", choices));
}

void PlayPage::explainCrash(Phone& phone) {
    const CrashAccount account = accountOf(phone);
    std::vector<Choice> choices = waysOn();
    if (!session_.allOff()) choices.push_back({"Keep playing"});
    choices.push_back(inNewGroup(detour("Screen size…", [this] { openSizes(); })));
    choices.push_back(
        detour("Settings…", [this, game = phone.setup().game] { desktop_.open(gameSettingsDialog(game)); }));
    choices.push_back(detour("Log…", [this] { openLog(); }));
    const char* const what = phone.status() == PhoneStatus::Crashed ? " crashed" : " has stopped";
    desktop_.open(messageDialog(excerpt(phone.midlet().name) + what, printable(account.cause), "",
                                printable(account.advice), choices));
}

}  // namespace softkey::host
