#include "host/library/page/card_parts.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <cfloat>
#include <cmath>
#include <ctime>
#include <numbers>

#include "base/text.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

constexpr ImU32 k3dColour = IM_COL32(130, 220, 160, 255);
constexpr ImU32 kBluetoothColour = IM_COL32(125, 180, 255, 255);
constexpr ImU32 kTouchColour = IM_COL32(215, 165, 255, 255);

float widthIn(ImFont* font, const std::string& text) {
    ImGui::PushFont(font);
    const float width = ImGui::CalcTextSize(text.c_str()).x;
    ImGui::PopFont();
    return width;
}

// Days since 1970, by the calendar on the wall.
int64_t localDayOf(std::time_t time) {
    using namespace std::chrono;
    const std::tm date = fmt::localtime(time);
    return sys_days(year(date.tm_year + 1900) / (date.tm_mon + 1) / date.tm_mday).time_since_epoch().count();
}

}  // namespace

std::vector<Tag> featureTags(const Build& build, bool isShort) {
    std::vector<Tag> tags;
    if (build.is3d) tags.push_back({"3D", k3dColour});
    if (build.hasBluetooth) tags.push_back({isShort ? "BT" : "Bluetooth", kBluetoothColour});
    if (build.hasTouch && !isShort) tags.push_back({"Touch", kTouchColour});
    return tags;
}

std::vector<Tag> noticeTags(const Card& card) {
    std::vector<Tag> tags;
    if (card.build->health == Health::Doubtful) tags.push_back({"May not run", kAlarm});
    if (card.build->health == Health::Unplayable) tags.push_back({"Unplayable", kAlarm});
    if (card.title->distinctBuilds() > 1)
        tags.push_back({fmt::format("{} builds", card.title->distinctBuilds()), kInk});
    if (const size_t count = card.title->duplicates; count > 0)
        tags.push_back({fmt::format("{} duplicate{}", count, count == 1 ? "" : "s"), kAccent});
    return tags;
}

float tagHeight() {
    return em(1.1F);
}

void drawTags(ImVec2 at, float width, std::span<const Tag> tags, Gui& gui) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float right = at.x + width;
    ImGui::PushFont(gui.small());
    for (const Tag& tag : tags) {
        const float tagWidth = std::ceil(ImGui::CalcTextSize(tag.text.c_str()).x) + 2 * em(0.3F);
        if (at.x + tagWidth > right) break;
        list.AddRectFilled(at, offset(at, tagWidth, tagHeight()), IM_COL32(10, 11, 15, 225), em(0.25F));
        list.AddText(offset(at, em(0.3F), em(0.12F)), tag.colour, tag.text.c_str());
        at.x += tagWidth + em(0.2F);
    }
    ImGui::PopFont();
}

void drawStar(ImVec2 centre, float radius, ImU32 colour) {
    const auto corner = [&](int step) {
        const float angle = static_cast<float>(step) * std::numbers::pi_v<float> / 5;
        const float length = step % 2 == 0 ? radius : radius * 0.45F;
        return offset(centre, length * std::sin(angle), -length * std::cos(angle));
    };
    // Dear ImGui fills only convex shapes, so each point reaches across the middle.
    for (int step = 0; step < 10; step += 2) {
        ImGui::GetWindowDrawList()->AddQuadFilled(corner(step), corner(step + 1), corner(step + 5), corner(step + 9),
                                                  colour);
    }
}

std::string joinedToFit(std::initializer_list<std::string> parts, float width, ImFont* font) {
    std::string text;
    for (const std::string& part : parts) {
        if (part.empty()) continue;
        const std::string longer = text.empty() ? part : fmt::format("{} · {}", text, part);
        if (text.empty() || widthIn(font, longer) <= width) text = longer;
    }
    return text;
}

float drawWrapped(ImVec2 at, float width, int mostLines, const std::string& text, ImU32 colour, ImFont* font) {
    ImGui::PushFont(font);
    const float lineHeight = std::round(ImGui::GetFontSize() * 1.1F);
    const float scale = ImGui::GetFontSize() / ImGui::GetFont()->FontSize;
    std::string_view rest = trim(text);
    int line = 0;
    for (; line < mostLines && !rest.empty(); ++line) {
        const char* const lineEnd = rest.data() + std::min(rest.size(), rest.find('\n'));
        const char* const end = ImGui::GetFont()->CalcWordWrapPositionA(scale, &rest.front(), lineEnd, width);
        const size_t length = line + 1 == mostLines || end == rest.data() ? rest.size() : end - rest.data();
        drawClipped(offset(at, 0, static_cast<float>(line) * lineHeight), width,
                    std::string(trim(rest.substr(0, length))), colour, font);
        rest = trim(rest.substr(length));
    }
    ImGui::PopFont();
    return static_cast<float>(line) * lineHeight;
}

std::string playTimeText(int64_t seconds) {
    if (seconds < 60) return fmt::format("{} s", seconds);
    if (seconds < 3600) return fmt::format("{} min", seconds / 60);
    return fmt::format("{} h {} min", seconds / 3600, seconds / 60 % 60);
}

std::string lastPlayedText(int64_t secondsSince1970) {
    constexpr int64_t kDay = 86'400;
    if (secondsSince1970 < kDay) return {};
    const int64_t days = localDayOf(std::time(nullptr)) - localDayOf(secondsSince1970);
    if (days == 0) return "today";
    if (days == 1) return "yesterday";
    if (days > 1 && days <= 30) return fmt::format("{} days ago", days);
    return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time_t{secondsSince1970}));
}

bool buildButton(const OwnedBuild& build, bool isCurrent, Gui& gui) {
    const LibraryEntry& entry = *build.entry;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, em(3.6F)};
    ImGui::PushID(entry.path.c_str());
    const bool isPressed = ImGui::Button("##build", size);
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return isPressed;
    if (isCurrent) ImGui::GetWindowDrawList()->AddRectFilled(at, offset(at, em(0.2F), size.y), kAccent);
    const float width = size.x - em(1);
    const auto line = [&](int number, const std::string& text, ImU32 colour) {
        drawClipped(offset(at, em(0.6F), em(0.35F + static_cast<float>(number))), width, gui.glyphsFor(text), colour,
                    gui.small());
    };
    const bool isDoubtful = build.health == Health::Doubtful;
    line(0, buildSummary(entry.build), isCurrent ? kAccent : kInk);
    line(1, entry.fileName(), kFaintInk);
    if (build.original) {
        line(2, "Duplicate of " + build.original->fileName(), kAccent);
    } else {
        line(2,
             joinedToFit({isDoubtful ? "May not run" : "", entry.build.version.empty() ? "" : "v" + entry.build.version,
                          fmt::format("{} kB", (entry.bytes + 999) / 1000), entry.build.is3d ? "3D" : "",
                          entry.build.hasBluetooth ? "Bluetooth" : "", entry.build.hasTouch ? "Touch" : ""},
                         width, gui.small()),
             isDoubtful ? kAlarm : kFaintInk);
    }
    return isPressed;
}

}  // namespace softkey::host
