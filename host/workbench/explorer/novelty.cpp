#include "host/workbench/explorer/novelty.h"

namespace softkey::host {

News Novelty::peek(Time now, const Observations& seen, const Thumbnail& look) const {
    constexpr Time kStill = std::chrono::milliseconds(100);
    const auto isKnown = [&](Time soonest) { return soonest <= now + muchSooner_; };
    News news{.distance = INT32_MAX};
    seen.reached.forEach([&](size_t site) { news.code += site < code_.size() && isKnown(code_[site]) ? 0 : 1; });
    const auto still = stills_.find(seen.frames.frameHash);
    news.isNewStill = now - seen.lastChange >= kStill && (still == stills_.end() || !isKnown(still->second));
    for (auto known = looks_.rbegin(); known != looks_.rend() && news.distance >= Thumbnail::kOtherPicture; ++known) {
        if (isKnown(known->time)) news.distance = std::min(news.distance, look.distanceTo(known->thumbnail));
    }
    return news;
}

News Novelty::take(Time now, const Observations& seen, const Thumbnail& look) {
    constexpr size_t kMostLooks = 600;
    const News news = peek(now, seen, look);
    seen.reached.forEach([&](size_t site) {
        if (site >= code_.size()) code_.resize(site + 1, kNever);
        code_[site] = std::min(code_[site], now);
    });
    Time& soonest = stills_.try_emplace(seen.frames.frameHash, now).first->second;
    soonest = std::min(soonest, now);
    if (news.distance >= Thumbnail::kOtherPicture) looks_.push_back({look, now});
    if (looks_.size() > kMostLooks) looks_.pop_front();
    return news;
}

}  // namespace softkey::host
