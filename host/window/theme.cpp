#include "host/window/theme.h"

#include <utility>

namespace softkey::host {

void applyTheme(float zoom) {
    constexpr ImU32 kPressed = IM_COL32(120, 92, 48, 255);
    constexpr std::pair<ImGuiCol, ImU32> kColours[] = {
        {ImGuiCol_Text, kInk},
        {ImGuiCol_TextDisabled, kFaintInk},
        {ImGuiCol_WindowBg, kPanel},
        {ImGuiCol_PopupBg, kPanel},
        {ImGuiCol_MenuBarBg, kPanel},
        {ImGuiCol_Border, kHovered},
        {ImGuiCol_Separator, kRaised},
        {ImGuiCol_FrameBg, kRaised},
        {ImGuiCol_FrameBgHovered, kHovered},
        {ImGuiCol_FrameBgActive, kHovered},
        {ImGuiCol_Button, kRaised},
        {ImGuiCol_ButtonHovered, kHovered},
        {ImGuiCol_ButtonActive, kPressed},
        {ImGuiCol_Header, kRaised},
        {ImGuiCol_HeaderHovered, kHovered},
        {ImGuiCol_HeaderActive, kPressed},
        {ImGuiCol_Tab, kRaised},
        {ImGuiCol_TabHovered, kHovered},
        {ImGuiCol_TabActive, kPressed},
        {ImGuiCol_CheckMark, kAccent},
        {ImGuiCol_SliderGrab, kAccent},
        {ImGuiCol_SliderGrabActive, kAccent},
        {ImGuiCol_NavHighlight, kAccent},
        {ImGuiCol_TextSelectedBg, kPressed},
        {ImGuiCol_ScrollbarBg, 0},
        {ImGuiCol_ScrollbarGrab, kHovered},
        {ImGuiCol_ModalWindowDimBg, IM_COL32(0, 0, 0, 160)},
    };
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    for (const auto& [role, colour] : kColours) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
    style.WindowPadding = {14, 12};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {8, 8};
    style.ItemInnerSpacing = {8, 4};
    style.CellPadding = {4, 2};
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = style.ChildRounding = 5;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 12;
    style.DisplaySafeAreaPadding = {0, 0};
    style.ScaleAllSizes(zoom);
}

}  // namespace softkey::host
