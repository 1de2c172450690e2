#include "host/core/fitting/trial_run.h"

#include <algorithm>

#include "host/core/fitting/soft_key_probe.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

// There is a glimpse at the end of each beat, and an input at the start of every second one.
constexpr Time kBeat = 400ms;
constexpr int kBeatsPerReview = 5;
constexpr int kBeatsBeforeInput = 4;
// The first seconds are mostly logos, which answer no key.
constexpr int kBeatsBeforeOtherMakers = 8;

void takeGlimpse(UnseenPhone& unseen, TrialRun& run) {
    Phone& phone = unseen.phone();
    midp::DrawingLog drawn = phone.takeDrawingLog();
    if (phone.screen().kind != midp::ScreenKind::Canvas || phone.frames().frames == 0) return;
    const Rect canvas{0, 0, run.screen.width, run.screen.height - phone.screen().barHeight};
    run.glimpses.push_back(
        {phone.frames().frameHash, canvas, detailIn(phone.picture().pixels(), canvas), std::move(drawn)});
}

bool isInputDue(int beat) {
    return beat >= kBeatsBeforeInput && beat % 2 == 0;
}

void playBeat(UnseenPhone& unseen, int beat, bool touchesScreen) {
    using enum midp::Key;
    constexpr std::optional<midp::Key> kTap;
    constexpr std::optional<midp::Key> kInputs[] = {Fire, Soft1, kTap, Num5, Fire, Soft2};
    const std::optional<midp::Key> key = kInputs[std::max(beat - kBeatsBeforeInput, 0) / 2 % std::ssize(kInputs)];
    if (!isInputDue(beat) || (!key && !touchesScreen)) {
        unseen.runFor(kBeat);
    } else if (key) {
        unseen.press(*key, kBeat);
    } else {
        unseen.tapCentre(kBeat);
    }
}

}  // namespace

Rect detailIn(const Bitmap& picture, const Rect& canvas) {
    Coordinate left = canvas.width;
    Coordinate top = canvas.height;
    Coordinate right = 0;
    Coordinate bottom = 0;
    for (Coordinate y = 0; y < canvas.height; ++y) {
        const Pixel* const row = picture.row(y);
        for (Coordinate x = 1; x < left; ++x) {
            if (row[x] != row[0]) left = x;
        }
        for (Coordinate x = canvas.width - 1; x > right; --x) {
            if (row[x - 1] != row[canvas.width - 1]) right = x;
        }
        if (y == 0 || std::equal(row, row + canvas.width, picture.row(y - 1))) continue;
        top = std::min(top, y);
        bottom = y;
    }
    // A plain block in a corner has only one edge on each axis.
    if (left == right) left = 0;
    if (top == bottom) top = 0;
    return Rect{left, top, right - left, bottom - top} & canvas;
}

TrialRun makeTrialRun(std::shared_ptr<const Game> game, const GameSettings& settings, int midlet,
                      const TrialPlan& plan) {
    UnseenPhone unseen(std::move(game), settings, midlet);
    Phone& phone = unseen.phone();
    const midp::Handset handset = phone.handset();
    SoftKeyProbe softKeys(handset);
    Time probingEffort{};
    TrialRun run{.screen = handset.screen};
    phone.takeDrawingLog();
    for (int beat = 0; beat < TrialRun::kMostGlimpses && unseen.effort() < plan.effort && !phone.isOff(); ++beat) {
        // Probing is spread over the run, so that it is not all spent on the logos.
        const bool canAffordProbe =
            probingEffort < plan.effort / 2 * beat / TrialRun::kMostGlimpses + unseen.effort() / 4;
        if (plan.probesSoftKeys && isInputDue(beat) && !softKeys.isSettled() && canAffordProbe) {
            const Time before = unseen.effort();
            softKeys.probe(unseen, beat >= kBeatsBeforeOtherMakers);
            probingEffort += unseen.effort() - before;
            phone.takeDrawingLog();
        }
        playBeat(unseen, beat, plan.touchesScreen);
        takeGlimpse(unseen, run);
        if (beat < kBeatsBeforeInput) run.gaveUp = phone.status() != PhoneStatus::Running;
        const bool isStillProbing = plan.probesSoftKeys && !softKeys.isSettled();
        if (!isStillProbing && plan.hasShownEnough && (beat + 1) % kBeatsPerReview == 0 && plan.hasShownEnough(run))
            break;
    }
    run.answersOwnSoftKeys = softKeys.isSettled();
    if (const midp::Handset* better = softKeys.betterProfile()) run.betterDevice = better->name;
    run.effort = unseen.effort();
    return run;
}

}  // namespace softkey::host
