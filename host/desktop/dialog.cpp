#include "host/desktop/dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
void focusByDefault() {
    ImGui::SetItemDefaultFocus();
    if (ImGui::IsWindowAppearing()) focusLastItem();
}

void Dialog::draw(Desktop& desktop) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const std::string id = fmt::format("{}", static_cast<void*>(this));
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(widthInEms), display.x - em(1)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.6F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool isOpen =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (!isOpen) return;
    drawClipped(offset(ImGui::GetCursorScreenPos(), 0, em(0.15F)), ImGui::GetContentRegionAvail().x,
                desktop.gui.glyphsFor(title), kInk, desktop.gui.heading());
    ImGui::Dummy({0, em(1.9F)});

    // The padding leaves room for the outline of the widget that has the focus.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.25F), em(0.25F)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - em(0.25F));
    ImGui::BeginChild("body",
                      {ImGui::GetContentRegionAvail().x + em(0.25F),
                       std::max(1.0F, std::min(bodyHeight_, display.y - heightAroundBody()))},
                      false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    drawBody(desktop);
    bodyHeight_ = ImGui::GetCursorPosY();
    hasOpenList = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopupId);
    ImGui::EndChild();
    const float buttonsTop = ImGui::GetCursorPosY();
    drawButtons(desktop);
    buttonsHeight_ = ImGui::GetCursorPosY() - buttonsTop;
    if (isClosed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

float Dialog::heightAroundBody() const {
    return em(5.25F) + buttonsHeight_;
}

SDL_Point Dialog::wantedWindow() const {
    constexpr float kTallestInEms = 44;
    const float width = em(widthInEms + 1);
    const float height = std::clamp(bodyHeight_ + heightAroundBody(), em(leastHeightInEms), em(kTallestInEms));
    // A body that is squeezed is taller than it will be.
    const bool isSqueezed = ImGui::GetIO().DisplaySize.x < width;
    return {static_cast<int>(width), isSqueezed ? 0 : static_cast<int>(std::ceil(height))};
}

void Dialog::drawButtons(Desktop& /*desktop*/) {
    isClosed |= primaryButton("Close");
}

}  // namespace softkey::host
