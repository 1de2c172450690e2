#pragma once

#include <deque>
#include <map>

#include "host/workbench/explorer/run_observer.h"
#include "host/workbench/explorer/thumbnail.h"

namespace softkey::host {

// What the present line of play has come to that no other line had.
struct News {
    // Fewer new sites than the first are only the game noting which key it was. The second are a new part of the game.
    static constexpr int kNewCode = 8;
    static constexpr int kNewPart = 30;

    int code = 0;
    // From the nearest picture that is known.
    int distance = 0;
    bool isNewStill = false;

    bool hasCode() const { return code >= kNewCode; }
    bool hasPart() const { return code >= kNewPart; }
    bool hasAny() const { return hasCode() || distance >= Thumbnail::kOtherPicture || isNewStill; }
};

// Remembers the code and the pictures that any line has come to, and how soon. To come to one of them much sooner, as
// by skipping a story, is news again.
class Novelty {
public:
    explicit Novelty(Time muchSooner) : muchSooner_(muchSooner) {}

    News peek(Time now, const Observations& seen, const Thumbnail& look) const;
    // Gives the same, which is then news no longer.
    News take(Time now, const Observations& seen, const Thumbnail& look);
    int knownSites() const { return static_cast<int>(code_.size() - std::ranges::count(code_, kNever)); }

private:
    struct Look {
        Thumbnail thumbnail;
        Time time;
    };

    Time muchSooner_;
    // By site.
    std::vector<Time> code_;
    // By the picture's hash.
    std::map<uint64_t, Time> stills_;
    std::deque<Look> looks_;
};

}  // namespace softkey::host
