#pragma once

// The inspector's tabs, and the pieces that they share.

#include <functional>
#include <initializer_list>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "host/inspector/kept_cheats.h"
#include "vm/reflection.h"

namespace softkey::host::inspector {

// What a tab is given for one frame.
struct Subject {
    Desktop& desktop;
    Run& run;
    Phone& phone;
    const vm::Reflection look;
    KeptCheats& cheats;
    // The path of the number that the player has clicked, which the pane then offers to change.
    std::string& chosenPath;
};

// It serves one phone, and is made anew when that is replaced.
class Tab {
public:
    virtual ~Tab() = default;
    // Does what is too slow for every frame. It is called a few times a second, just before draw().
    virtual void refresh(Subject& /*subject*/) {}
    virtual void draw(Subject& subject) = 0;
    // Whether it has numbers that can be chosen.
    virtual bool listsNumbers() const { return false; }
};

using LogReader = std::function<std::vector<std::string>()>;

std::unique_ptr<Tab> cheatsTab();
std::unique_ptr<Tab> classesTab();
std::unique_ptr<Tab> objectsTab();
std::unique_ptr<Tab> threadsTab();
std::unique_ptr<Tab> imagesTab();
std::unique_ptr<Tab> scenesTab();
std::unique_ptr<Tab> recordsTab();
std::unique_ptr<Tab> logTab(LogReader read);
std::unique_ptr<Tab> profileTab();

// One line of any text.
void label(Subject& subject, std::string_view text, ImU32 colour = kInk);
// Gives the text that rows must hold, in lower case.
std::string filterField(std::string& text, const char* hint);
bool passesFilter(std::string_view text, const std::string& filter);
std::string byteCount(size_t bytes);

struct Column {
    const char* heading;
    // Its share of the width.
    float weight;
};
// A table that scrolls, in this height or all that is left. If it gives true, end it with ImGui::EndTable.
bool beginTable(const char* id, std::initializer_list<Column> columns, float height = 0);

// These begin a row of a table whose first two columns are a name and a value. A branch that gives true is open, and
// must be ended with ImGui::TreePop.
bool branchRow(Subject& subject, uint64_t id, std::string_view name, std::string_view value,
               ImGuiTreeNodeFlags flags = 0);
// Says whether it was clicked.
bool leafRow(Subject& subject, uint64_t id, std::string_view name, std::string_view value, bool isSelected = false);

}  // namespace softkey::host::inspector
