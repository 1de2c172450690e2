#include "host/desktop/widgets.h"

#include <imgui_internal.h>

#include <cfloat>
#include <cmath>
#if __has_include(<imgui_stdlib.h>)
#include <imgui_stdlib.h>
#else
#include <misc/cpp/imgui_stdlib.h>
#endif

#include "base/text.h"

namespace softkey::host {

float em(float count) {
    const ImGuiIO& io = ImGui::GetIO();
    return std::round(count * io.Fonts->Fonts[0]->FontSize * io.FontGlobalScale);
}

void paragraph(const std::string& text, ImU32 colour, ImFont* font) {
    ImGui::PushFont(font);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(excerpt(text, Gui::kLongestText).c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void drawClipped(ImVec2 at, float width, const std::string& text, ImU32 colour, ImFont* font) {
    ImGui::PushFont(font);
    std::string shown = excerpt(text, Gui::kLongestText);
    shown.resize(std::min(shown.size(), shown.find('\n')));
    if (ImGui::CalcTextSize(shown.c_str()).x > width) {
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - ImGui::CalcTextSize("…").x, 0, shown.c_str(),
                                        nullptr, &end);
        shown = shown.substr(0, end - shown.c_str()) + "…";
    }
    ImGui::GetWindowDrawList()->AddText(at, colour, shown.c_str());
    ImGui::PopFont();
}

float drawBadge(ImVec2 at, const char* text, ImU32 colour, ImFont* font) {
    ImGui::PushFont(font);
    const ImVec2 size = offset(ImGui::CalcTextSize(text), em(0.7F), em(0.2F));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, offset(at, size.x, size.y), (colour & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 48), em(0.25F));
    list.AddText(offset(at, em(0.35F), em(0.08F)), colour, text);
    ImGui::PopFont();
    return size.x;
}

std::string literalLabel(std::string_view text) {
    std::string label;
    for (const char c : excerpt(text)) {
        if (c == '#' && label.ends_with('#')) label += ' ';
        label += c;
    }
    return label.ends_with('#') ? label + ' ' : label;
}

bool primaryButton(const std::string& label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Text, kBackdrop);
    ImGui::PushStyleColor(ImGuiCol_Button, kAccent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(255, 200, 105, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, IM_COL32(230, 155, 40, 255));
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(4);
    return pressed;
}

void focusLastItem() {
    ImGui::SetKeyboardFocusHere(-1);
    // Keys press only a button whose focus is shown, and newer versions do not show one that was given by code.
#if IMGUI_VERSION_NUM >= 19140
    ImGui::SetNavCursorVisible(true);
#else
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
#endif
}

void formLabel(const char* label) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(label);
    ImGui::SameLine(em(8.5F));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

int dropDown(const char* id, const std::string& current, const std::vector<std::string>& options) {
    int chosen = -1;
    if (!ImGui::BeginCombo(id, current.c_str(), ImGuiComboFlags_HeightLarge)) return chosen;
    for (int index = 0; index < std::ssize(options); ++index) {
        if (ImGui::Selectable(options[index].c_str(), options[index] == current)) chosen = index;
        if (options[index] == current) ImGui::SetItemDefaultFocus();
    }
    ImGui::EndCombo();
    return chosen;
}

bool textField(const char* id, std::string& text, const char* hint) {
    return ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

bool textArea(const char* id, std::string& text, int lines) {
    return ImGui::InputTextMultiline(id, &text, {-FLT_MIN, em(static_cast<float>(lines) + 0.8F)});
}

void beginPane(const char* id, ImVec2 at, ImVec2 size, ImU32 colour, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

}  // namespace softkey::host
