#include "host/desktop/widgets.h"

#include <imgui_internal.h>

#include <algorithm>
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

void drawFitted(const Texture& texture, ImVec2 at, ImVec2 room, ImU32 frame) {
    SDL_Point pixels{1, 1};
    SDL_QueryTexture(texture.get(), nullptr, nullptr, &pixels.x, &pixels.y);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    const float zoom = std::min(room.x / pixels.x, room.y / pixels.y);
    const ImVec2 size{std::round(pixels.x * zoom), std::round(pixels.y * zoom)};
    const ImVec2 corner = offset(at, std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(textureId(texture), corner, offset(corner, size.x, size.y));
    list.AddRect(offset(corner, -1, -1), offset(corner, size.x + 1, size.y + 1), frame);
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

void forVisibleRows(size_t count, const std::function<void(size_t)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) drawRow(row);
    }
}

void beginScrollBox(const std::string& id, float height) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kBackdrop);
    ImGui::BeginChild(ImGui::GetID(id.c_str()), {0, height}, true, ImGuiWindowFlags_NavFlattened);
    ImGui::PopStyleColor();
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
