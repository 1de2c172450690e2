#include "host/desktop/notices.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "host/desktop/widgets.h"

namespace softkey::host {

void Notices::add(const std::string& text, std::function<void()> showLog) {
    constexpr size_t kMostNotices = 3;
    constexpr size_t kLongestNotice = 240;
    // Long enough to read it, and to reach for the mouse.
    const Uint64 leastMillis = showLog ? 4000 : 1500;
    if (text.empty() && !notices_.empty()) notices_.pop_front();
    const std::string line = excerpt(std::string_view(text).substr(0, text.find('\n')), kLongestNotice);
    std::erase_if(notices_, [&line](const Notice& notice) { return notice.text == line; });
    if (!line.empty())
        notices_.push_front({line, SDL_GetTicks64() + leastMillis + 45 * line.size(), std::move(showLog)});
    if (notices_.size() > kMostNotices) notices_.pop_back();
}

bool Notices::expire() {
    return std::erase_if(notices_, [](const Notice& notice) { return notice.until < SDL_GetTicks64(); }) > 0;
}

void Notices::draw(Gui& gui) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float wrap = std::min(display.x - em(4), em(40));
    float bottom = display.y - em(2.5F);
    for (Notice& notice : notices_) {
        const ImVec2 text = ImGui::CalcTextSize(gui.glyphsFor(notice.text), nullptr, false, wrap);
        const ImVec2 size = offset(text, em(1.6F), em(notice.showLog ? 2.2F : 1));
        const ImVec2 corner{std::floor((display.x - size.x) / 2), bottom - size.y};
        const ImVec2 at = offset(corner, em(0.8F), em(0.5F));
        list.AddRectFilled(corner, offset(corner, size.x, size.y), kShade, em(0.5F));
        list.AddText(nullptr, 0, at, kInk, notice.text.c_str(), nullptr, wrap);
        if (notice.showLog) list.AddText(offset(at, 0, text.y + em(0.2F)), kAccent, "Show the log");
        notice.place = {corner.x, corner.y, size.x, size.y};
        bottom = corner.y - em(0.3F);
    }
}

std::function<void()> Notices::linkAt(ImVec2 point) const {
    for (const Notice& notice : notices_) {
        const auto& [x, y, width, height] = notice.place;
        if (point.x >= x && point.x < x + width && point.y >= y && point.y < y + height) return notice.showLog;
    }
    return {};
}

}  // namespace softkey::host
