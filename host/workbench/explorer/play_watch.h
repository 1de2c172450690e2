#pragma once

#include <optional>

#include "base/types.h"
#include "host/workbench/explorer/site_set.h"

namespace softkey::midp {
class Jar;
}

namespace softkey::host {

class Phone;

// How many places in a JAR's code vm::Coverage could report.
int countSites(const midp::Jar& jar);

// Tells play from menus by the code that a game runs and by the look of its picture.
class PlayWatch {
public:
    static constexpr Time kWindow = std::chrono::milliseconds(500);

    // Takes the sites that ran in the window that ends now, all that have run, and how many the JAR has.
    void follow(Time now, const SiteSet& window, const SiteSet& reached, int siteCount, Phone& phone);

    // The game that seemed to be in play has shown that it can be steered.
    void noteSteering() { isSteered_ = true; }

    // The evidence of the last window, and the strongest so far, as the logarithm of the odds.
    double score() const { return lastScore_; }
    double peak() const { return peak_; }
    bool isLikely() const { return likelySince_.has_value(); }
    // It is so likely that a search for play can stop.
    bool isCertain() const;
    std::optional<Time> likelySince() const { return likelySince_; }
    // When play seems to have begun in a run of the explorer's. Most of those get there, so less evidence will do if no
    // more has come.
    std::optional<Time> since() const { return likelySince_ ? likelySince_ : possibleSince_; }
    // An elaborate menu may pass for play, but unlike a level it soon has no new code to run.
    bool hasGoneOn() const;

private:
    static constexpr double kNoEvidence = -100;

    SiteSet lastWindow_;
    // What had run as each of the last few windows ended, the oldest first.
    std::vector<SiteSet> reachedEarlier_;
    double lastScore_ = kNoEvidence;
    double peak_ = kNoEvidence;
    std::optional<Time> possibleSince_;
    std::optional<Time> likelySince_;
    int codeSinceLikely_ = 0;
    bool isSteered_ = false;
};

}  // namespace softkey::host
