#include <algorithm>

#include "base/text.h"
#include "host/core/session/phone.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

class SavesDialog : public Dialog {
public:
    SavesDialog(std::string gameName, midp::GameSaves saves)
        : Dialog("Saves of " + gameName, 38), gameName_(std::move(gameName)), saves_(std::move(saves)) {
        look();
    }

private:
    void look() {
        copies_ = saves_.copies();
        lines_ = saves_.describe();
    }

    void report(Desktop& desktop, const std::string& damage, const std::string& outcome) {
        look();
        if (!damage.empty()) desktop.notify(damage);
        desktop.notify(outcome);
    }

    void drawCopy(Desktop& desktop, const midp::GameSaves::Copy& copy) {
        ImGui::PushID(&copy);
        ImGui::BeginDisabled(!copy.isWhole || copy.isPresent);
        if (ImGui::Button(copy.isPresent ? "As now" : "Go back", {em(5.5F), 0})) {
            desktop.later("The saves were not changed", [this, &desktop, path = copy.path] {
                report(desktop, saves_.importFrom(path), "The earlier saves are back");
            });
        }
        ImGui::EndDisabled();
        ImGui::PopID();
        ImGui::SameLine();
        paragraph(copy.description);
    }

    void drawBody(Desktop& desktop) override {
        for (const std::string& line : lines_) paragraph(desktop.gui.glyphsFor(printable(line)), kFaintInk);
        paragraph(copies_.empty() ? "A good copy is kept each time that the game has saved."
                                  : "Good copies. Whatever you replace or erase here joins them.");
        for (const midp::GameSaves::Copy& copy : copies_) drawCopy(desktop, copy);
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        if (ImGui::Button("Export…")) {
            std::string name = gameName_ + ".saves";
            std::ranges::replace(name, '/', '-');
            desktop.open(fileDialog("Export saves", FilePurpose::Save, name, [this, &desktop](const std::string& path) {
                report(desktop, saves_.exportTo(path), "Exported to " + path);
            }));
        }
        ImGui::SameLine();
        if (ImGui::Button("Import…")) {
            desktop.open(fileDialog("Import saves", FilePurpose::Open, "", [this, &desktop](const std::string& path) {
                report(desktop, saves_.importFrom(path), "Imported");
            }));
        }
        ImGui::SameLine();
        if (ImGui::Button("Erase")) {
            desktop.later("The saves were not changed",
                          [this, &desktop] { report(desktop, saves_.erase(), "Erased"); });
        }
    }

    std::string gameName_;
    midp::GameSaves saves_;
    std::vector<std::string> lines_;
    std::vector<midp::GameSaves::Copy> copies_;
};

}  // namespace

std::unique_ptr<Dialog> savesDialog(const PhoneSetup& phone) {
    return std::make_unique<SavesDialog>(excerpt(phone.game->suite.name()), phone.saves());
}

}  // namespace softkey::host
