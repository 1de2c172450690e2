#include "host/core/fitting/fit.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "host/core/fitting/screen_evidence.h"
#include "midp/handset/profiles.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;
using midp::ScreenSize;

// A PC takes about a tenth of these. See UnseenPhone::effort.
constexpr Time kEffortOfAll = 11s;
constexpr Time kEffortOfRun = 4s;
constexpr Time kEffortOfGlance = 1s;

// No handset has this screen, and all that is drawn for a real one fits on it. Whatever has a handset's size here was
// fixed by the game's maker.
constexpr ScreenSize kOversizeScreen{650, 810};
// For a game that refuses its screen.
constexpr ScreenSize kFallbackScreens[] = {{320, 240}, {240, 320}, {176, 208}, {128, 160},
                                           {128, 128}, {240, 400}, {360, 640}};
// The share of a run's glimpses that can overrule a guess, and one that the game's files state.
constexpr int kShareOverGuess = 20;
constexpr int kShareOverStatement = 50;

class FitSearch {
public:
    FitSearch(const FitQuestion& question, const TryScreen& tryScreen)
        : question_(question), guess_(question.guess), tryScreen_(tryScreen) {}

    Fit find() {
        const auto isDecided = [this](const TrialRun& soFar) { return isVoteWon(soFar) || isVoteLost(soFar); };
        chosen_ =
            &run(question_.firstScreen, {.effort = kEffortOfRun, .probesSoftKeys = true, .hasShownEnough = isDecided});
        if (question_.isScreenOpen) {
            if (seemsToRefuse(*chosen_)) findScreenThatItAccepts();
            findScreenThatItDraws();
        }
        if (chosen_->screen != question_.firstScreen) fit_.screen = chosen_->screen;
        findDevice();
        // Phones were turned on their side to be wide.
        if (chosen_->screen.height > chosen_->screen.width) fit_.quarterTurns = quarterTurnsFor(runs_);
        return fit_;
    }

private:
    const TrialRun& run(ScreenSize screen, TrialPlan plan) {
        plan.effort = std::min(plan.effort, effortLeft_);
        plan.probesSoftKeys &= question_.isDeviceOpen && std::ranges::none_of(runs_, &TrialRun::answersOwnSoftKeys);
        runs_.push_back(tryScreen_(screen, plan));
        effortLeft_ -= runs_.back().effort;
        return runs_.back();
    }

    int leastShare() const { return guess_.isScreenStated ? kShareOverStatement : kShareOverGuess; }

    std::optional<ScreenVote> voteIn(const TrialRun& run) const {
        return fixedScreenIn(run, chosen_ ? chosen_->screen : question_.firstScreen, guess_.otherScreens);
    }

    // Most of an unfinished run speaks for one screen, and that would be enough even of a whole run.
    bool isVoteWon(const TrialRun& run) const {
        constexpr int kMost = 70;
        const std::optional<ScreenVote> vote = voteIn(run);
        return getsGoing(run) && vote && vote->share >= kMost &&
               vote->share * std::ssize(run.glimpses) > int64_t{leastShare()} * TrialRun::kMostGlimpses;
    }

    // Half of a run has gone by, and nothing speaks for another screen.
    bool isVoteLost(const TrialRun& run) const {
        return getsGoing(run) && std::ssize(run.glimpses) >= TrialRun::kMostGlimpses / 2 && !voteIn(run);
    }

    void choose(const TrialRun& run, std::string reason) {
        chosen_ = &run;
        fit_.screenReason = run.screen == question_.firstScreen ? "" : std::move(reason);
    }

    void findScreenThatItAccepts() {
        const ScreenSize first = question_.firstScreen;
        std::vector<ScreenSize> screens = guess_.otherScreens;
        screens.push_back({first.height, first.width});
        if (!guess_.isScreenStated)
            screens.insert(screens.end(), std::begin(kFallbackScreens), std::end(kFallbackScreens));
        for (const ScreenSize screen : screens) {
            if (effortLeft_ < kEffortOfRun) return;
            if (std::ranges::count(runs_, screen, &TrialRun::screen) > 0) continue;
            // A tap that hits a button only on some screens would make the others seem refused.
            const TrialRun& glance = run(screen, {.effort = kEffortOfGlance, .touchesScreen = false});
            if (getsGoing(glance)) return choose(glance, fmt::format("it gets no further at {}", toString(first)));
        }
    }

    void findScreenThatItDraws() {
        const auto fixedScreen = [&](const TrialRun& run) {
            const std::optional<ScreenVote> vote = voteIn(run);
            return vote && vote->share >= leastShare() ? std::optional(vote->screen) : std::nullopt;
        };
        const std::optional<ScreenSize> fixedAtFirst = fixedScreen(*chosen_);
        if (guess_.isScreenStated && !fixedAtFirst) return;

        // The pictures that it shows can only choose among screens that are in doubt, and may come late.
        const bool needsPictures = !guess_.isScreenStated && (!guess_.screen || !guess_.otherScreens.empty());
        const auto hasShownEnough = [&](const TrialRun& soFar) {
            return isVoteWon(soFar) || (!needsPictures && isVoteLost(soFar));
        };
        const TrialRun& oversize = run(kOversizeScreen, {.effort = kEffortOfRun, .hasShownEnough = hasShownEnough});
        // The oversize screen is upright, and a game for a wide one may only ask for it to be turned.
        const bool isWide = chosen_->screen.width > chosen_->screen.height;
        const std::optional<ScreenSize> fixedThere = fixedScreen(oversize);
        const bool tellsLess = !getsGoing(oversize) || (isWide && fixedThere != chosen_->screen);
        if (const auto fixed = tellsLess && fixedAtFirst ? fixedAtFirst : fixedThere) {
            return moveTo(*fixed, "it draws that much");
        }
        if (guess_.isScreenStated || chosen_->screen != question_.firstScreen) return;
        if (const auto around = screenAroundFixedArea(oversize); around && !guess_.screen) {
            return moveTo(*around, "all that it draws fits on that");
        }
        const std::optional<ScreenSize> pictured = screenOfLargestPicture(oversize, chosen_->screen);
        if (pictured && (!guess_.screen || std::ranges::count(guess_.otherScreens, *pictured) > 0)) {
            moveTo(*pictured, "the largest picture that it shows is that size");
        }
    }

    // A last run makes sure that the game takes the screen.
    void moveTo(ScreenSize screen, const std::string& reason) {
        if (screen == chosen_->screen) return;
        const TrialRun& check =
            run(screen, {.effort = kEffortOfRun, .probesSoftKeys = true, .hasShownEnough = getsGoing});
        if (!seemsToRefuse(check) || seemsToRefuse(*chosen_)) choose(check, reason + " in a trial run");
    }

    void findDevice() {
        if (std::ranges::any_of(runs_, &TrialRun::answersOwnSoftKeys)) return;
        const auto found = std::ranges::find_if(runs_, [](const TrialRun& run) { return !run.betterDevice.empty(); });
        if (found == runs_.end()) return;
        const midp::Handset& better = *midp::findHandsetProfile(found->betterDevice);
        fit_.device = better.name;
        fit_.deviceReason = fmt::format("it answers the soft keys {} and {} in a trial run",
                                        better.keyCode(midp::Key::Soft1), better.keyCode(midp::Key::Soft2));
        // The other profile would bring its own screen.
        if (!question_.isScreenOpen || fit_.screen || guess_.screen || better.screen == chosen_->screen) return;
        fit_.screen = chosen_->screen;
        fit_.screenReason = "it fits that in a trial run";
    }

    const FitQuestion& question_;
    const midp::HandsetGuess& guess_;
    const TryScreen& tryScreen_;
    std::deque<TrialRun> runs_;
    const TrialRun* chosen_ = nullptr;
    Time effortLeft_ = kEffortOfAll;
    Fit fit_;
};

}  // namespace

Fit findFit(const FitQuestion& question, const TryScreen& tryScreen) {
    return FitSearch(question, tryScreen).find();
}

}  // namespace softkey::host
