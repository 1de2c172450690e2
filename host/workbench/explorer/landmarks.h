#pragma once

#include <list>

#include "host/workbench/explorer/hands.h"
#include "host/workbench/explorer/thumbnail.h"

namespace softkey::host {

// A moment at which something new came up, and from which other moves can be tried.
struct Landmark {
    // What happens from there in the time of a try, if nothing is pressed.
    struct Baseline {
        // The distance that its picture covers.
        int drift = 0;
        bool isStill = false;
        // It is a logo, a transition or the like, and no choice.
        bool movesOn = false;
        SiteSet run;
    };

    Landmark(Session& session, RunObserver& observer, Habit habit);

    Time time() const { return mark.checkpoint.time; }

    RunObserver::Mark mark;
    Thumbnail look;
    Habit habit;
    int reached = 0;
    // Of each of kMoves here. One that has been tried has none left.
    std::array<float, kMoves.size()> promise{};
    std::optional<Baseline> baseline;
    // Whether the habit's key changes the picture. It is found out with the baseline.
    bool answersKeys = false;
    // How worthwhile it is to go on from here in the same way. Only where a line was given up is it above 0.
    double persistence = 0;
};

// The landmarks of all the lines that have been tried. Checkpoints are large, so only the best are kept.
class Landmarks {
public:
    struct Choice {
        Landmark* landmark;
        size_t move;
    };

    // References to other landmarks stay good, unless it has to drop one. It never drops the new one.
    Landmark& add(Landmark landmark);
    void clear() {
        all_.clear();
        retired_.clear();
    }
    // Keeps only the furthest, and tries no more moves from it.
    void retire();
    bool holdPlay() const;

    // The untried move that seems most likely to lead on before `end`.
    std::optional<Choice> choose(Time end, Hands& hands);
    // Takes out the one that is likeliest to be in play or, failing that, that has reached the most code.
    std::optional<Landmark> takeFurthest();

private:
    std::list<Landmark> all_;
    std::list<Landmark> retired_;
};

}  // namespace softkey::host
