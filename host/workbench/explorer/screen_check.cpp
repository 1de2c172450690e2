#include "host/workbench/explorer/screen_check.h"

#include <fmt/core.h>

#include "host/core/fitting/screen_evidence.h"

namespace softkey::host {

std::string whyScreenIsWrong(const Observations& seen, const Phone& phone) {
    constexpr int kLeastShare = 10;
    constexpr int kLeastShareWithPictures = 50;
    TrialRun run{.screen = phone.handset().screen};
    for (const Observations::Moment& moment : seen.moments) {
        if (!moment.drawn) continue;
        run.glimpses.push_back(
            {moment.frameHash, moment.canvas, detailIn(moment.picture.pixels(), moment.canvas), *moment.drawn});
    }
    if (run.glimpses.empty()) return {};
    const auto votedBy = [&](int leastShare) {
        const std::optional<ScreenVote> vote = fixedScreenIn(run, run.screen, phone.setup().game->guess.otherScreens);
        return vote && vote->share >= leastShare ? std::optional(vote->screen) : std::nullopt;
    };
    std::optional<midp::ScreenSize> wanted = votedBy(kLeastShareWithPictures);
    if (!wanted) wanted = screenAroundFixedArea(run);
    // A picture that is larger than the screen may only be the panorama of an introduction.
    for (Glimpse& glimpse : run.glimpses)
        std::erase_if(glimpse.drawn.areas,
                      [](const auto& area) { return area.kind == midp::DrawingLog::Kind::Picture; });
    if (!wanted) wanted = votedBy(kLeastShare);
    if (!wanted || wanted == run.screen) return {};
    const bool isCutOff = wanted->width > run.screen.width || wanted->height > run.screen.height;
    return fmt::format("it draws for a screen of {}, and {} {}", toString(*wanted),
                       isCutOff ? "is cut off at" : "does not fill", toString(run.screen));
}

}  // namespace softkey::host
