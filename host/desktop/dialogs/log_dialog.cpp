#include <algorithm>
#include <utility>

#include "base/os/files.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

class LogDialog : public Dialog {
public:
    explicit LogDialog(std::vector<std::string> lines) : Dialog("Log", 56), lines_(std::move(lines)) {
        leastHeightInEms = 34;
    }

private:
    std::string wholeText() const {
        std::string text;
        for (const std::string& line : lines_) text += line + '\n';
        return text;
    }

    void drawBody(Desktop& desktop) override {
        beginScrollBox("lines", std::clamp(ImGui::GetIO().DisplaySize.y - em(9), em(5), em(26)));
        ImGui::PushFont(desktop.gui.small());
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.2F)});
        const float width = ImGui::GetContentRegionAvail().x - em(0.6F);
        for (const std::string& line : lines_) {
            const ImVec2 at = ImGui::GetCursorScreenPos();
            // Each line takes the focus, so that keys and a controller can scroll.
            ImGui::PushID(&line);
            ImGui::Selectable("", false, ImGuiSelectableFlags_DontClosePopups,
                              {0, ImGui::CalcTextSize(line.c_str(), nullptr, false, width).y});
            ImGui::PopID();
            if (&line == &lines_.back()) ImGui::SetItemDefaultFocus();
            if (!ImGui::IsItemVisible()) continue;
            ImGui::GetWindowDrawList()->AddText(nullptr, 0, offset(at, em(0.3F), 0),
                                                line.starts_with("softkey: ") ? kInk : kFaintInk,
                                                desktop.gui.glyphsFor(line), nullptr, width);
        }
        // It starts at its end, which moves while the dialog finds its size.
        if (std::exchange(length_, ImGui::GetScrollMaxY()) != ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
        ImGui::PopStyleVar();
        ImGui::PopFont();
        ImGui::EndChild();
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        if (ImGui::Button("Copy")) desktop.copyToClipboard(wholeText());
        ImGui::SameLine();
        if (!ImGui::Button("Save as…")) return;
        desktop.open(fileDialog("Save the log", FilePurpose::Save, "softkey.log",
                                [text = wholeText()](const std::string& path) { writeFile(path, text); }));
    }

    std::vector<std::string> lines_;
    float length_ = -1;
};

}  // namespace

std::unique_ptr<Dialog> logDialog(std::vector<std::string> lines) {
    return std::make_unique<LogDialog>(std::move(lines));
}

}  // namespace softkey::host
