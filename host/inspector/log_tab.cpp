#include "host/inspector/tab.h"

namespace softkey::host::inspector {
namespace {

class LogTab : public Tab {
public:
    explicit LogTab(LogReader read) : read_(std::move(read)) {}

private:
    void refresh(Subject& /*subject*/) override { lines_ = read_(); }

    void draw(Subject& subject) override {
        const bool copies = ImGui::Button("Copy");
        ImGui::SameLine();
        const std::string filter = filterField(filter_, "Only the lines with this");
        std::vector<const std::string*> shown;
        for (const std::string& line : lines_) {
            if (passesFilter(line, filter)) shown.push_back(&line);
        }
        if (copies) {
            std::string text;
            for (const std::string* line : shown) text += *line + '\n';
            subject.desktop.copyToClipboard(text);
        }
        ImGui::BeginChild("lines", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        forVisibleRows(shown.size(), [&](size_t row) {
            label(subject, *shown[row], shown[row]->starts_with("softkey: ") ? kInk : kFaintInk);
        });
        // It follows the end, unless the player has scrolled away from that.
        if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
        ImGui::EndChild();
    }

    LogReader read_;
    std::vector<std::string> lines_;
    std::string filter_;
};

}  // namespace

std::unique_ptr<Tab> logTab(LogReader read) {
    return std::make_unique<LogTab>(std::move(read));
}

}  // namespace softkey::host::inspector
