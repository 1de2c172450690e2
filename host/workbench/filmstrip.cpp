#include "host/workbench/filmstrip.h"

#include <algorithm>
#include <set>

#include "host/workbench/explorer/thumbnail.h"

namespace softkey::host {

std::vector<const Observations::Moment*> chooseFilmstrip(const Observations& seen, const Observations::Moment& last) {
    using Moment = Observations::Moment;
    constexpr size_t kMostPictures = 6;
    std::set<uint64_t> hashes{last.frameHash};
    std::vector<const Moment*> distinct;
    for (const Moment& moment : seen.moments) {
        // A logo that is fading in has more than one colour, but nothing to see yet.
        const bool isVisible =
            moment.hasDetail && (!distinct.empty() || hasEdges(moment.picture.pixels(), moment.canvas));
        if (isVisible && hashes.insert(moment.frameHash).second) distinct.push_back(&moment);
    }
    distinct.push_back(&last);
    if (distinct.size() <= kMostPictures) return distinct;

    std::vector<const Moment*> strip;
    strip.reserve(kMostPictures);
    for (size_t index = 0; index < kMostPictures; ++index)
        strip.push_back(distinct[index * (distinct.size() - 1) / (kMostPictures - 1)]);
    if (const std::optional<Time> since = seen.play.since()) {
        const Time inPlay = std::min(*since + std::chrono::seconds(1), last.time);
        const auto replaced = std::ranges::lower_bound(strip, inPlay, {}, &Moment::time);
        const Moment* const shown = *std::ranges::lower_bound(distinct, inPlay, {}, &Moment::time);
        if (*replaced != shown) *(*replaced == &last ? replaced - 1 : replaced) = shown;
    }
    return strip;
}

}  // namespace softkey::host
