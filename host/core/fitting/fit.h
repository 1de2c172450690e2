#pragma once

#include <functional>
#include <optional>
#include <string>

#include "host/core/fitting/trial_run.h"

namespace softkey::host {

// What trial runs have changed in the first guess. Each reason completes "because ...".
struct Fit {
    // Empty if the guess stands.
    std::string device;
    std::string deviceReason;
    // Nothing if the guess stands.
    std::optional<midp::ScreenSize> screen;
    std::string screenReason;
    // Clockwise, to make the picture upright.
    int quarterTurns = 0;
};

// What the trial runs are to find out.
struct FitQuestion {
    midp::HandsetGuess guess;
    midp::ScreenSize firstScreen;
    bool isScreenOpen = true;
    bool isDeviceOpen = true;
};

using TryScreen = std::function<TrialRun(midp::ScreenSize, const TrialPlan&)>;

Fit findFit(const FitQuestion& question, const TryScreen& tryScreen);

}  // namespace softkey::host
