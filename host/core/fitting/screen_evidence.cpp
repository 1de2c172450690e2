#include "host/core/fitting/screen_evidence.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace softkey::host {
namespace {

using midp::ScreenSize;
using Area = midp::DrawingLog::Area;
using AreaKind = midp::DrawingLog::Kind;

// From small to large. 176x204 is only what Motorola left of 176x220, so it gives way to 176x208.
constexpr ScreenSize kHandsetScreens[] = {
    {96, 65},   {101, 64},  {101, 80},  {128, 128}, {130, 130}, {128, 160}, {132, 176}, {176, 208}, {176, 204},
    {176, 220}, {220, 176}, {208, 208}, {240, 320}, {320, 240}, {240, 400}, {400, 240}, {240, 432}, {352, 416},
    {320, 480}, {480, 320}, {360, 640}, {640, 360}, {480, 640}, {640, 480}, {480, 800}, {800, 480}};

// Shaking and sloppy frames take a game this far over its edge.
constexpr Coordinate kOverdraw = 4;
// A canvas that is not full-screen is shorter than its screen by this much.
constexpr Coordinate kThinnestBar = 8;
constexpr Coordinate kTallestBars = 32;
constexpr int kLeastVotes = 3;

size_t distinctPictures(const TrialRun& run) {
    std::set<uint64_t> hashes;
    for (const Glimpse& glimpse : run.glimpses) hashes.insert(glimpse.pictureHash);
    return hashes.size();
}

ScreenSize sizeOf(const Rect& rect) {
    return {static_cast<int>(std::min<Coordinate>(rect.width, INT32_MAX)),
            static_cast<int>(std::min<Coordinate>(rect.height, INT32_MAX))};
}

bool isCentred(const Rect& rect, const Rect& canvas) {
    return std::abs(rect.x + rect.right() - canvas.width) <= 2 && std::abs(rect.y + rect.bottom() - canvas.height) <= 2;
}

bool staysWithin(const Glimpse& glimpse, const Rect& area) {
    const Rect loose{area.x - kOverdraw, area.y - kOverdraw, area.width + 2 * kOverdraw, area.height + 2 * kOverdraw};
    return glimpse.detail.empty() || loose.contains(glimpse.detail);
}

// Counts, for each screen, the glimpses that speak for it.
class Ballot {
public:
    Ballot(const TrialRun& run, ScreenSize usual, std::span<const ScreenSize> hints) : run_(run), screens_{usual} {
        screens_.insert(screens_.end(), hints.begin(), hints.end());
        screens_.insert(screens_.end(), std::begin(kHandsetScreens), std::end(kHandsetScreens));
        for (const Glimpse& glimpse : run.glimpses) votes_.push_back(votesOf(glimpse));
    }

    std::optional<ScreenVote> winner() const {
        std::vector<int> weights(screens_.size());
        for (const Votes& votes : votes_) {
            for (const auto& [index, weight] : votes) weights[index] += weight;
        }
        const size_t best = std::ranges::max_element(weights) - weights.begin();
        const ScreenSize screen = screens_[best];
        int inFavour = 0;
        int against = 0;
        for (size_t index = 0; index < votes_.size(); ++index) {
            if (votes_[index].contains(best)) {
                ++inFavour;
            } else if (!staysWithin(run_.glimpses[index], {0, 0, screen.width, screen.height})) {
                ++against;
            }
        }
        // A game that adapts to the screen may still show a logo of a fixed size in its corner.
        if (inFavour < kLeastVotes || (best != 0 && against > 2 * inFavour)) return std::nullopt;
        return ScreenVote{screen, static_cast<int>(100 * inFavour / std::ssize(votes_))};
    }

private:
    // From an index in `screens_` to the strength of the evidence.
    using Votes = std::map<size_t, int>;

    Votes votesOf(const Glimpse& glimpse) const {
        Votes votes;
        for (const Area& area : glimpse.drawn.areas) {
            const std::optional<size_t> index = screenOfCanvas(sizeOf(area.rect));
            const int weight = index ? weightOf(area, screens_[*index], glimpse) : 0;
            if (weight > 0) votes[*index] = std::max(votes[*index], weight);
        }
        const auto edge = std::ranges::find(screens_, sizeOf({0, 0, glimpse.detail.right(), glimpse.detail.bottom()}));
        if (edge != screens_.end()) ++votes[edge - screens_.begin()];
        // A game that adapts draws that much too.
        std::erase_if(votes, [this](const auto& vote) { return screens_[vote.first] == run_.screen; });
        return votes;
    }

    int weightOf(const Area& area, ScreenSize screen, const Glimpse& glimpse) const {
        const bool isExact = sizeOf(area.rect) == screen;
        const bool isClip = area.kind == AreaKind::Clip;
        // Some games fill more than the screen, to be sure.
        const int weight = isExact && area.kind != AreaKind::Fill ? 2 : 1;
        if (area.rect.origin() != Point{}) {
            // Any game puts its logos in the middle, but only one of a fixed size clips to there.
            const bool isLetterbox = isClip && isExact && isCentred(area.rect, glimpse.canvas);
            return isLetterbox && staysWithin(glimpse, area.rect) ? weight : 0;
        }
        // What spills over a clip or a backdrop was cut off by the handset. Square clips may be those of tiles.
        const bool maySpill = (isClip && screen.width != screen.height) || (isExact && screen == screens_.front());
        return maySpill || staysWithin(glimpse, area.rect) ? weight : 0;
    }

    // The screen of this size, or else the first that is this size less its bars.
    std::optional<size_t> screenOfCanvas(ScreenSize canvas) const {
        auto found = std::ranges::find(screens_, canvas);
        if (found == screens_.end()) {
            found = std::ranges::find_if(screens_, [canvas](ScreenSize screen) {
                const int bars = screen.height - canvas.height;
                // Some games are out by one.
                return screen.width == canvas.width && (bars == 1 || (bars >= kThinnestBar && bars <= kTallestBars));
            });
        }
        return found == screens_.end() ? std::nullopt : std::optional<size_t>(found - screens_.begin());
    }

    const TrialRun& run_;
    std::vector<ScreenSize> screens_;
    // For each glimpse.
    std::vector<Votes> votes_;
};

}  // namespace

bool seemsToRefuse(const TrialRun& run) {
    constexpr size_t kLongStare = 20;
    // The first glimpse may be of the empty screen.
    return run.gaveUp || (run.glimpses.size() >= kLongStare && distinctPictures(run) <= 2 && !run.answersOwnSoftKeys);
}

bool getsGoing(const TrialRun& run) {
    return !run.gaveUp && distinctPictures(run) >= 4;
}

std::optional<ScreenVote> fixedScreenIn(const TrialRun& run, ScreenSize usual, std::span<const ScreenSize> hints) {
    return Ballot(run, usual, hints).winner();
}

std::optional<ScreenSize> screenAroundFixedArea(const TrialRun& run) {
    Rect largest;
    int uses = 0;
    for (const Glimpse& glimpse : run.glimpses) {
        for (const Area& area : glimpse.drawn.areas) {
            if (area.rect.origin() != Point{} || area.rect.area() < largest.area()) continue;
            uses = area.rect == largest ? uses + 1 : 1;
            largest = area.rect;
        }
    }
    const auto isWithin = [&largest](const Glimpse& glimpse) { return staysWithin(glimpse, largest); };
    if (!getsGoing(run) || 2 * uses < std::ssize(run.glimpses) || !std::ranges::all_of(run.glimpses, isWithin)) {
        return std::nullopt;
    }
    // A game that was cleared to the full size of the run's screen adapts to it.
    if (largest.width >= run.screen.width) return std::nullopt;
    const Coordinate bar = run.screen.height - run.glimpses.back().canvas.height;
    const auto found = std::ranges::find_if(kHandsetScreens, [&](ScreenSize screen) {
        // The bar is about as high as this share of a screen's width.
        constexpr int kBarsInWidth = 9;
        return screen.width >= largest.width &&
               screen.height >= largest.height + std::min<Coordinate>(bar, screen.width / kBarsInWidth);
    });
    return found == std::end(kHandsetScreens) ? std::nullopt : std::optional(*found);
}

std::optional<ScreenSize> screenOfLargestPicture(const TrialRun& run, ScreenSize usual) {
    Rect largest;
    Point mostOfAny;
    for (const Glimpse& glimpse : run.glimpses) {
        for (const Area& area : glimpse.drawn.areas) {
            const Rect& rect = area.rect;
            // What is as wide as the screen was stretched to it.
            if (area.kind != AreaKind::Picture || rect.width >= run.screen.width) continue;
            mostOfAny = {std::max(mostOfAny.x, rect.width), std::max(mostOfAny.y, rect.height)};
            if (rect.area() > largest.area() && isCentred(rect, glimpse.canvas)) largest = rect;
        }
    }
    const auto showsIt = [&largest](const Glimpse& glimpse) {
        return std::ranges::count(glimpse.drawn.areas, Area{AreaKind::Picture, largest}) > 0;
    };
    // A distributor's logo may be for any small screen, but it soon goes. Tiles are often square.
    const bool isLogo = largest.area() < Coordinate{usual.width} * usual.height &&
                        3 * std::ranges::count_if(run.glimpses, showsIt) < std::ssize(run.glimpses);
    const bool isScreenful = !isLogo && largest.width != largest.height &&
                             mostOfAny == Point{largest.width, largest.height} &&
                             std::ranges::count(kHandsetScreens, sizeOf(largest)) > 0;
    return isScreenful ? std::optional(sizeOf(largest)) : std::nullopt;
}

int quarterTurnsFor(const std::deque<TrialRun>& runs) {
    constexpr int64_t kLeastLetters = 6;
    midp::DrawingLog::ByDirection letters;
    midp::DrawingLog::ByDirection pixels;
    const auto add = [](auto& sum, const auto& more) {
        sum = {sum.across + more.across, sum.down + more.down, sum.up + more.up};
    };
    for (const TrialRun& run : runs) {
        for (const Glimpse& glimpse : run.glimpses) {
            add(letters, glimpse.drawn.letters);
            add(pixels, glimpse.drawn.pixels);
        }
    }
    // A game that turns a whole buffer at once draws its letters where the log does not see them.
    const auto& votes = letters.across + letters.down + letters.up >= kLeastLetters ? letters : pixels;
    constexpr int64_t kClearLead = 8;
    if (votes.down > kClearLead * (votes.across + votes.up)) return 3;
    return votes.up > kClearLead * (votes.across + votes.down) ? 1 : 0;
}

}  // namespace softkey::host
