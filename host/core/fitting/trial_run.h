#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/bitmap.h"
#include "host/core/settings/game.h"
#include "midp/graphics/drawing_log.h"

namespace softkey::host {

// A Canvas at one moment of a trial run.
struct Glimpse {
    uint64_t pictureHash = 0;
    // The screen, less the system's soft-key bar.
    Rect canvas;
    // What is left of that without the rows and columns at each edge that merely repeat the outermost one.
    Rect detail;
    // Since the glimpse before.
    midp::DrawingLog drawn;
};

// See Glimpse::detail.
Rect detailIn(const Bitmap& picture, const Rect& canvas);

// What a game did on one screen, while a few keys were pressed to take it past its logos.
struct TrialRun {
    static constexpr int kMostGlimpses = 50;

    midp::ScreenSize screen;
    std::vector<Glimpse> glimpses;
    // It crashed or exited before any key was pressed.
    bool gaveUp = false;
    // Whether the game answered the phone's soft keys, or else the profile whose soft keys it answered, if any.
    bool answersOwnSoftKeys = false;
    std::string betterDevice;
    // See UnseenPhone::effort.
    Time effort{};
};

struct TrialPlan {
    // The run stops soon after it has taken this much effort.
    Time effort;
    bool probesSoftKeys = false;
    bool touchesScreen = true;
    // If set, it is asked now and then whether the run has shown all that is wanted of its pictures.
    std::function<bool(const TrialRun&)> hasShownEnough;
};

TrialRun makeTrialRun(std::shared_ptr<const Game> game, const GameSettings& settings, int midlet,
                      const TrialPlan& plan);

}  // namespace softkey::host
