// The part of a LibraryPage that lays out its panes, and draws the sidebar, the top bar and the footer.
#include <fmt/core.h>

#include <algorithm>
#include <cfloat>

#include "host/desktop/widgets.h"
#include "host/library/page/card_parts.h"
#include "host/library/page/library_dialogs.h"
#include "host/library/page/library_page.h"

namespace softkey::host {
namespace {

constexpr ImGuiWindowFlags kFixedPane = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// A line of the sidebar, with its label so far in. Says whether it was pressed.
bool sidebarRow(const char* label, bool isLit, float indent, ImU32 colour) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, em(1.9F)};
    const bool isPressed = ImGui::InvisibleButton(label, size);
    if (isLit || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(at, offset(at, size.x, size.y), kRaised, em(0.35F));
    drawClipped(offset(at, indent, em(0.45F)), size.x - indent, label, colour);
    return isPressed;
}

bool shelfRow(const char* label, int count, bool isCurrent, ImFont* small) {
    const bool isPressed = sidebarRow(label, isCurrent, em(0.5F), isCurrent ? kAccent : kInk);
    const std::string text = count > 0 ? std::to_string(count) : "";
    ImGui::PushFont(small);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    ImGui::GetWindowDrawList()->AddText(offset(ImGui::GetItemRectMax(), -size.x - em(0.5F), -em(1.3F)), kFaintInk,
                                        text.c_str());
    ImGui::PopFont();
    return isPressed;
}

bool filterRow(const char* label, bool isOn) {
    const bool isPressed = sidebarRow(label, false, em(1.9F), isOn ? kAccent : kInk);
    const ImVec2 box = offset(ImGui::GetItemRectMin(), em(0.5F), em(0.5F));
    const float side = em(0.9F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box, offset(box, side, side), isOn ? kAccent : kHovered, em(0.2F));
    const ImVec2 tick[] = {offset(box, side * 0.2F, side * 0.5F), offset(box, side * 0.42F, side * 0.72F),
                           offset(box, side * 0.8F, side * 0.28F)};
    if (isOn) list.AddPolyline(tick, 3, kBackdrop, 0, side / 7);
    return isPressed;
}

// It shows the layout that a press would bring.
bool layoutButton(bool isList) {
    const float side = ImGui::GetFrameHeight();
    const bool isPressed = ImGui::Button("##layout", {side, side});
    if (ImGui::IsItemHovered()) ImGui::SetTooltip(isList ? "Show covers (Ctrl+L)" : "Show a list (Ctrl+L)");
    const float unit = std::round(side / 14);
    const ImVec2 corner = offset(ImGui::GetItemRectMin(), side / 2 - 3.5F * unit, side / 2 - 3.5F * unit);
    const auto block = [&](int left, int top, float width, float height) {
        const ImVec2 at = offset(corner, static_cast<float>(left) * unit, static_cast<float>(top) * unit);
        ImGui::GetWindowDrawList()->AddRectFilled(at, offset(at, width * unit, height * unit), kInk);
    };
    for (int index = 0; isList && index < 4; ++index) block(index % 2 * 4, index / 2 * 4, 3, 3);
    for (int index = 0; !isList && index < 3; ++index) block(0, index * 3, 7, 1);
    return isPressed;
}

}  // namespace

void LibraryPage::draw() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float sidebar = display.x >= em(58) ? em(11) : 0;
    const float details = display.x >= em(44) ? em(18) : 0;
    const float middle = display.x - sidebar - details;
    const float top = em(3.25F);
    const float bottom = display.y - em(1.9F);
    relist();
    if (sidebar > 0) drawSidebar({sidebar, bottom});
    drawTopBar({sidebar, 0}, {middle, top}, sidebar > 0);
    drawCards({sidebar, top}, {middle, bottom - top});
    if (details > 0) drawDetails({display.x - details, 0}, {details, bottom});
    drawFooter({0, bottom}, {display.x, display.y - bottom});
    textures_.endFrame();
}

void LibraryPage::drawSidebar(ImVec2 size) {
    beginPane("sidebar", {0, 0}, size, kPanel, ImGuiWindowFlags_NoScrollbar);
    Gui& gui = desktop_.gui;
    drawClipped(offset(ImGui::GetCursorScreenPos(), em(0.5F), em(0.15F)), em(8), "Softkey", kAccent, gui.heading());
    ImGui::Dummy({0, em(2.2F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.1F)});
    for (size_t index = 0; index < kShelfLabels.size(); ++index) {
        const auto shelf = static_cast<Shelf>(index);
        if (shelfRow(kShelfLabels[index], listing_.shelfSizes[index], query_.shelf == shelf, gui.small()))
            query_.shelf = shelf;
    }
    drawClipped(offset(ImGui::GetCursorScreenPos(), em(0.5F), em(1.1F)), em(8), "Show only", kFaintInk, gui.small());
    ImGui::Dummy({0, em(2.2F)});
    for (size_t index = 0; index < kFilterLabels.size(); ++index) {
        if (filterRow(kFilterLabels[index], query_.filters[index])) query_.toggle(static_cast<Filter>(index));
    }
    ImGui::PopStyleVar();

    const float buttons = 4 * ImGui::GetFrameHeightWithSpacing() + em(0.3F);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY() + em(1), size.y - buttons));
    if (desktop_.preferences.places.empty() ? primaryButton("Add games…", -FLT_MIN)
                                            : ImGui::Button("Add games…", {-FLT_MIN, 0}))
        askForGames();
    if (ImGui::Button("Folders", {-FLT_MIN, 0})) desktop_.open(placesDialog());
    if (ImGui::Button("Controls", {-FLT_MIN, 0})) desktop_.open(controlsDialog());
    if (ImGui::Button("Picture and sound", {-FLT_MIN, 0})) desktop_.open(preferencesDialog());
    ImGui::End();
}

void LibraryPage::drawSearchField(float width) {
    desktop_.gui.glyphsFor(query_.text);
    ImGui::SetNextItemWidth(std::max(em(3), width));
    textField("##search", query_.text, usesController_ ? "Y searches" : "Type to search");
    if (!search_.isSelected() || ImGui::IsItemActive()) return;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at = offset(ImGui::GetItemRectMin(), padding.x, padding.y);
    const ImVec2 size = ImGui::CalcTextSize(query_.text.c_str());
    ImGui::GetWindowDrawList()->AddRectFilled(at, offset(at, std::min(size.x, width - padding.x), size.y),
                                              (kAccent & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 90));
}

void LibraryPage::drawTopBar(ImVec2 at, ImVec2 size, bool hasSidebar) {
    beginPane("top", at, size, kBackdrop, kFixedPane);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float control = em(hasSidebar ? 11.5F : 7.5F);
    drawSearchField(ImGui::GetContentRegionAvail().x - control - ImGui::GetFrameHeight() - 2 * gap);
    ImGui::SameLine();
    if (hasSidebar) {
        const Order order = query_.shelf == Shelf::Recent ? Order::LastPlayed : settings_.order;
        std::vector<std::string> orders(kOrderLabels.begin(), kOrderLabels.end());
        for (std::string& label : orders) label.insert(0, "Sort: ");
        ImGui::SetNextItemWidth(control);
        ImGui::BeginDisabled(query_.shelf == Shelf::Recent);
        const int chosen = dropDown("##order", orders[static_cast<size_t>(order)], orders);
        ImGui::EndDisabled();
        if (chosen >= 0) settings_.order = static_cast<Order>(chosen);
    } else if (ImGui::Button("The library…", {control, 0})) {
        openLibraryMenu();
    }
    ImGui::SameLine();
    if (layoutButton(settings_.isList)) settings_.isList = !settings_.isList;
    ImGui::End();
}

void LibraryPage::drawFooter(ImVec2 at, ImVec2 size) {
    beginPane("footer", at, size, IM_COL32(13, 14, 19, 255), kFixedPane);
    ImFont* const font = desktop_.gui.small();
    const int shown = static_cast<int>(listing_.cards.size()) - listing_.recentCount;
    const std::string status = joinedToFit(
        {fmt::format("{} game{}", shown, shown == 1 ? "" : "s"), isScanning_ ? "still looking…" : "",
         desktop_.isReading() ? "opening…" : "",
         skipped_.empty() ? "" : fmt::format("{} skipped (click to see why)", skipped_.size()),
         coversLeft_ > 0 ? fmt::format("{} cover{} to take", coversLeft_, coversLeft_ == 1 ? "" : "s") : ""},
        size.x - em(2), font);
    drawClipped(offset(at, em(1.4F), em(0.55F)), size.x - em(2), status, kFaintInk, font);

    ImGui::PushFont(font);
    const float room = size.x - ImGui::CalcTextSize(status.c_str()).x - em(5);
    const std::string hints = usesController_
                                  ? joinedToFit({"A plays", "Start: menu", "Y finds and sorts", "X: favourite",
                                                 "LT, RT: shelves", "LB, RB: pages", "Back: list"},
                                                room, font)
                                  : joinedToFit({"Enter plays", "Right click or F10: menu", "Ctrl+D: favourite",
                                                 "F2 renames", "Tab: shelves"},
                                                room, font);
    const float width = ImGui::CalcTextSize(hints.c_str()).x;
    ImGui::PopFont();
    if (width <= room) drawClipped(offset(at, size.x - width - em(1), em(0.55F)), room, hints, kFaintInk, font);
    if (!skipped_.empty() && ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        desktop_.open(skippedDialog(skipped_));
    ImGui::End();
}

}  // namespace softkey::host
