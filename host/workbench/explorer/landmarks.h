#pragma once

#include <list>
#include <map>

#include "host/workbench/explorer/hands.h"
#include "host/workbench/explorer/thumbnail.h"

namespace softkey::host {

// A moment at which something new came up, and from which other moves can be tried.
struct Landmark {
    // What happens from there in the time of a try, if nothing is pressed.
    struct Baseline {
        Thumbnail end;
        // The distance from the landmark's picture to that one.
        int drift = 0;
        bool isStill = false;
        // It is a logo, a transition or the like, and no choice.
        bool movesOn = false;
        SiteSet run;
    };

    Landmark(Session& session, RunObserver& observer, const Thumbnail& look, Habit habit, double worth);

    Time time() const { return mark.checkpoint.time; }
    // Multiplies the promise of every move of this kind and key. For a tap, that is every tap.
    void scaleLike(const Move& move, float factor);

    RunObserver::Mark mark;
    Thumbnail look;
    Habit habit;
    // Less than 1 if only a new picture led here, as in a list of options.
    double worth = 1;
    // How many sites have run.
    int reached = 0;
    // Of each of kMoves here. One that has been tried has none left.
    std::array<float, kMoves.size()> promise{};
    // It is where another landmark went on to by itself.
    bool followsTransition = false;
    std::optional<Baseline> baseline;
    // The code of the baseline, and of the tries that changed nothing.
    SiteSet idleCode;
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
    void clear() { all_.clear(); }
    bool holdPlay() const;
    // Whether one has this picture and about as much code, and is no later than `time`.
    bool holdLike(const Thumbnail& look, int reached, Time time) const;

    // The untried move that seems most likely to lead on before `end`.
    std::optional<Choice> choose(Time end, Hands& hands);
    void noteTry(Landmark& landmark, size_t move);
    // These are of a landmark that has reached this many sites. A win is a move to a new part of the game.
    void noteBaseline(int reached) { ++places_[reached].baselines; }
    void noteWin(int reached) { ++places_[reached].wins; }
    // Takes out the one that is likeliest to be in play or, failing that, that has reached the most code.
    std::optional<Landmark> takeFurthest(Time end);

private:
    // Landmarks that have run exactly as much code are mostly moments of one screen, so they share what is learnt.
    struct Place {
        std::array<int, kMoves.size()> tries{};
        int baselines = 0;
        // A main menu has several, and only one is the way to play.
        int wins = 0;
    };

    std::list<Landmark> all_;
    // By Landmark::reached.
    std::map<int, Place> places_;
    int playTries_ = 0;
};

}  // namespace softkey::host
