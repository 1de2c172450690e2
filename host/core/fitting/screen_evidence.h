#pragma once

// What a trial run says of the screen that a game was made for.

#include <deque>
#include <optional>
#include <span>

#include "host/core/fitting/trial_run.h"

namespace softkey::host {

// Whether the game gave up, or showed one picture throughout, as a game does that refuses the screen.
bool seemsToRefuse(const TrialRun& run);
// Whether it got through several pictures.
bool getsGoing(const TrialRun& run);

struct ScreenVote {
    midp::ScreenSize screen;
    // The percentage of glimpses that speak for it.
    int share = 0;
};

// The screen, other than the run's own, that the game keeps clearing, clipping to or staying within, whatever it is
// told. `usual` wins if the evidence is even, and `hints` count beside the screens of known handsets.
std::optional<ScreenVote> fixedScreenIn(const TrialRun& run, midp::ScreenSize usual,
                                        std::span<const midp::ScreenSize> hints);

// For a game that draws in a fixed area which is no handset's screen: the smallest screen that holds it.
std::optional<midp::ScreenSize> screenAroundFixedArea(const TrialRun& run);

// For a game that adapts to any screen: the one that its largest picture fills exactly. It takes more to show that
// the screen is smaller than `usual`.
std::optional<midp::ScreenSize> screenOfLargestPicture(const TrialRun& run, midp::ScreenSize usual);

// How many quarters the picture must be turned clockwise for its text to run across.
int quarterTurnsFor(const std::deque<TrialRun>& runs);

}  // namespace softkey::host
