#include "host/desktop/play/screen_keypad.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

using midp::Key;

struct KeyCap {
    Key key;
    const char* label;
    // In keys, of which a row holds three.
    float column;
    float row;
    float width = 1;
};

constexpr KeyCap kKeyCaps[] = {
    {Key::Soft1, "—", 0, 0, 1.5F}, {Key::Soft2, "—", 1.5F, 0, 1.5F}, {Key::Up, "▲", 1, 1.3F},
    {Key::Left, "◀", 0, 2.3F},     {Key::Fire, "●", 1, 2.3F},        {Key::Right, "▶", 2, 2.3F},
    {Key::Down, "▼", 1, 3.3F},     {Key::Clear, "C", 2, 3.3F},       {Key::Num1, "1", 0, 4.6F},
    {Key::Num2, "2", 1, 4.6F},     {Key::Num3, "3", 2, 4.6F},        {Key::Num4, "4", 0, 5.6F},
    {Key::Num5, "5", 1, 5.6F},     {Key::Num6, "6", 2, 5.6F},        {Key::Num7, "7", 0, 6.6F},
    {Key::Num8, "8", 1, 6.6F},     {Key::Num9, "9", 2, 6.6F},        {Key::Star, "*", 0, 7.6F},
    {Key::Num0, "0", 1, 7.6F},     {Key::Pound, "#", 2, 7.6F},
};
constexpr float kKeypadRows = 8.6F;

}  // namespace

std::optional<Key> drawKeypad(Gui& gui, const Bindings& bindings, Phone& phone, ImVec2 at, ImVec2 size) {
    beginPane("keypad", at, size, kPanel, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoNav);
    const midp::ScreenSummary& screen = phone.screen();
    const float gap = em(0.35F);
    const ImVec2 pitch{(size.x - em(1.5F)) / 3, std::min(em(3), (size.y - em(1)) / kKeypadRows)};
    const ImVec2 first = offset(at, em(0.75F) + gap / 2, (size.y - pitch.y * kKeypadRows + gap) / 2);
    std::optional<Key> held;
    for (const KeyCap& cap : kKeyCaps) {
        std::string label = cap.key == Key::Soft1   ? screen.leftSoftKey
                            : cap.key == Key::Soft2 ? screen.rightSoftKey
                                                    : "";
        label = label.empty() ? cap.label : excerpt(label);
        const ImVec2 corner{std::floor(first.x + cap.column * pitch.x), std::floor(first.y + cap.row * pitch.y)};
        const ImVec2 extent{cap.width * pitch.x - gap, std::max(1.0F, pitch.y - gap)};
        const bool isLit = phone.isKeyDown(cap.key);
        ImGui::SetCursorScreenPos(corner);
        ImGui::PushID(&cap);
        ImGui::InvisibleButton("key", extent);
        ImGui::PopID();
        if (ImGui::IsItemActive()) held = cap.key;
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                                  isLit                    ? kAccent
                                                  : ImGui::IsItemHovered() ? kHovered
                                                                           : kRaised,
                                                  em(0.5F));
        const auto drawLine = [&](const std::string& text, float down, ImU32 colour, ImFont* font) {
            ImGui::PushFont(font);
            const float width = std::min(ImGui::CalcTextSize(gui.glyphsFor(text)).x, extent.x - gap);
            ImGui::PopFont();
            drawClipped(offset(corner, std::floor((extent.x - width) / 2), std::floor(extent.y / 2) + em(down)),
                        extent.x - gap, text, isLit ? kBackdrop : colour, font);
        };
        const std::string pcKey = bindings.shortcut(cap.key);
        const bool isArrow = std::string_view("←↑→↓").find(pcKey) != std::string_view::npos;
        const bool namesPcKey = !pcKey.empty() && pcKey != label && !isArrow && extent.y > em(2.2F);
        drawLine(label, namesPcKey ? -1 : -0.5F, kInk, nullptr);
        if (namesPcKey) drawLine(pcKey, 0.15F, kFaintInk, gui.small());
    }
    ImGui::End();
    return held;
}

}  // namespace softkey::host
