#include "host/desktop/state_preview.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/os/files.h"
#include "base/text.h"
#include "host/desktop/widgets.h"
#include "host/run/state_file.h"

namespace softkey::host {
namespace {

// Of the square block whose corner this is.
Pixel averageOf(const Bitmap& picture, int left, int top, int side) {
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (int y = top; y < top + side; ++y) {
        for (const Pixel pixel : std::span(picture.row(y) + left, side)) {
            red += pixel >> 16 & 0xFF;
            green += pixel >> 8 & 0xFF;
            blue += pixel & 0xFF;
        }
    }
    const uint64_t count = static_cast<uint64_t>(side) * side;
    return argb(0xFF, red / count, green / count, blue / count);
}

// The phones side by side, averaged down to about this many pixels, since a texture that is merely sampled sparkles.
Bitmap thumbnailOf(const StateSummary& summary, ImVec2 pixels) {
    int width = 1;
    int height = 1;
    for (const StateSummary::Phone& phone : summary.phones) {
        width += phone.picture.width;
        height = std::max(height, phone.picture.height);
    }
    const int step =
        static_cast<int>(std::max({1.0F, static_cast<float>(width) / pixels.x, static_cast<float>(height) / pixels.y}));
    Bitmap thumbnail(std::max(1, (width - 1) / step), std::max(1, height / step), kBlack);
    int left = 0;
    for (const StateSummary::Phone& phone : summary.phones) {
        for (int y = 0; y < phone.picture.height / step; ++y) {
            for (int x = 0; x < phone.picture.width / step; ++x)
                thumbnail.at(left + x, y) = averageOf(phone.picture, x * step, y * step, step);
        }
        left += phone.picture.width / step;
    }
    return thumbnail;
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

StatePreview::StatePreview(Window& window, const std::string& path, ImVec2 room) : room_(room) {
    try {
        const StateSummary summary = decodeStateSummary(readFile(path, kLargestStateFile));
        caption_ = captionOf(summary);
        const Bitmap thumbnail = thumbnailOf(summary, {room.x * window.density(), room.y * window.density()});
        size_ = {static_cast<float>(thumbnail.width), static_cast<float>(thumbnail.height)};
        const float zoom = std::min(room.x / size_.x, room.y / size_.y);
        size_ = {std::round(size_.x * zoom), std::round(size_.y * zoom)};
        picture_ = window.makeTexture(thumbnail);
        SDL_SetTextureScaleMode(picture_.get(), SDL_ScaleModeLinear);
    } catch (const std::runtime_error& error) {
        caption_ = excerpt(std::string("Unreadable: ") + error.what());
    }
}

void StatePreview::drawPicture(ImVec2 at) const {
    if (!picture_) return;
    const ImVec2 corner = offset(at, std::floor((room_.x - size_.x) / 2), std::floor((room_.y - size_.y) / 2));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(textureId(picture_), corner, offset(corner, size_.x, size_.y));
    list.AddRect(offset(corner, -1, -1), offset(corner, size_.x + 1, size_.y + 1), kHovered);
}

}  // namespace softkey::host
