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

// Tells play from menus by the code that a game runs and by the detail of its picture.
class PlayWatch {
public:
    static constexpr Time kWindow = std::chrono::milliseconds(500);

    // Takes the sites that ran in the window that ends now, all that have run, and how many the JAR has.
    void follow(Time now, const SiteSet& window, const SiteSet& reached, int siteCount, Phone& phone);

    // When play seems to have begun.
    std::optional<Time> since() const { return since_; }
    // The strongest evidence so far, as the logarithm of the odds.
    double peak() const { return peak_; }
    // It is so strong that a search for play can stop.
    bool isCertain() const;

private:
    static constexpr double kNoEvidence = -100;

    SiteSet lastWindow_;
    // What had run as each of the last few windows ended, the oldest first.
    std::vector<SiteSet> reachedEarlier_;
    double lastScore_ = kNoEvidence;
    double peak_ = kNoEvidence;
    std::optional<Time> since_;
};

}  // namespace softkey::host
