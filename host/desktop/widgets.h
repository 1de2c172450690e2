#pragma once

// Small pieces that the pages and dialogs share. Text from outside is never taken as a format or as an identifier, and
// may be of any length and hold any bytes.

#include <imgui.h>

#include <functional>
#include <string>
#include <vector>

#include "host/window/gui.h"
#include "host/window/theme.h"

namespace softkey::host {

// A length in lines of the usual text, so that layouts follow the display's scale.
float em(float count);

inline ImVec2 offset(ImVec2 point, float right, float down) {
    return {point.x + right, point.y + down};
}

// Wraps at the window's edge.
void paragraph(const std::string& text, ImU32 colour = kInk, ImFont* font = nullptr);
// One line, cut short with an ellipsis.
void drawClipped(ImVec2 at, float width, const std::string& text, ImU32 colour, ImFont* font = nullptr);
// As large as fits in the middle of the room, with a frame around it.
void drawFitted(const Texture& texture, ImVec2 at, ImVec2 room, ImU32 frame);

// Makes text from a JAR fit to label a widget: Dear ImGui hides whatever follows "##".
std::string literalLabel(std::string_view text);

// The button that a dialog or a panel is for.
bool primaryButton(const std::string& label, float width = 0);
// Gives the last widget the focus, and shows that, so that Enter or A presses it.
void focusLastItem();
// Puts a label at the left of the widget that follows, which fills the rest of the row.
void formLabel(const char* label);
// Gives the index chosen in this frame, or -1.
int dropDown(const char* id, const std::string& current, const std::vector<std::string>& options);
// Says whether Enter was pressed.
bool textField(const char* id, std::string& text, const char* hint = "");
// Says whether it was edited.
bool textArea(const char* id, std::string& text, int lines);

// Draws only the rows that can be seen. They must be of one height.
void forVisibleRows(size_t count, const std::function<void(size_t)>& drawRow);
// Begins a dark box that scrolls, inside a dialog. End it with ImGui::EndChild.
void beginScrollBox(const std::string& id, float height);
// Begins a fixed part of the main window. End it with ImGui::End.
void beginPane(const char* id, ImVec2 at, ImVec2 size, ImU32 colour, ImGuiWindowFlags flags = 0);

}  // namespace softkey::host
