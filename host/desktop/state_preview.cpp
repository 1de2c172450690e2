#include "host/desktop/state_preview.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/text.h"
#include "host/desktop/widgets.h"
#include "host/library/covers/cover_pictures.h"
#include "host/run/state_file.h"

namespace softkey::host {
namespace {

// The phones side by side.
Bitmap wholePictureOf(const StateSummary& summary) {
    int width = 0;
    int height = 1;
    for (const StateSummary::Phone& phone : summary.phones) {
        width += phone.picture.width;
        height = std::max(height, phone.picture.height);
    }
    Bitmap whole(std::max(1, width), height, kBlack);
    int left = 0;
    for (const StateSummary::Phone& phone : summary.phones) {
        const Bitmap& picture = phone.picture;
        for (int y = 0; y < picture.height; ++y) std::copy_n(picture.row(y), picture.width, whole.row(y) + left);
        left += picture.width;
    }
    return whole;
}

std::string captionOf(const StateSummary& summary) {
    const int64_t seconds = toMillis(summary.time) / 1000;
    const std::string saved =
        summary.savedAt ? fmt::format("{:%Y-%m-%d %H:%M:%S}\n", fmt::localtime(std::time_t{summary.savedAt / 1000}))
                        : "";
    return fmt::format("{}{}:{:02}:{:02} played{}", saved, seconds / 3600, seconds / 60 % 60, seconds % 60,
                       summary.phones.size() > 1 ? fmt::format(", {} phones", summary.phones.size()) : "");
}

}  // namespace

StatePreview::StatePreview(const std::string& path, int height) {
    try {
        const StateSummary summary = decodeStateSummary(readFile(path, kLargestStateFile));
        caption_ = captionOf(summary);
        const Bitmap whole = wholePictureOf(summary);
        height = std::clamp(height, 1, whole.height);
        thumbnail_ = resampled(whole, std::max(1, whole.width * height / whole.height), height);
    } catch (const std::runtime_error& error) {
        caption_ = excerpt(std::string("Unreadable: ") + error.what());
    }
}

void StatePreview::drawPicture(Window& window, ImVec2 at, ImVec2 room) {
    if (!isReadable()) return;
    if (!texture_) texture_ = window.makeTexture(thumbnail_);
    drawFitted(texture_, at, room, kHovered);
}

}  // namespace softkey::host
