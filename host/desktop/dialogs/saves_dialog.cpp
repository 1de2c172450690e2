#include <algorithm>
#include <cfloat>

#include "base/file_names.h"
#include "base/text.h"
#include "host/core/session/phone.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "midp/saves/foreign/import.h"

namespace softkey::host {
namespace {

// Asks which of the saves in another emulator's folder are the game's.
class WhichSavesDialog : public Dialog {
public:
    WhichSavesDialog(const midp::UnclearSavesError& found, std::function<void(size_t)> take)
        : Dialog("Which saves?", 38),
          reason_(printable(found.what())),
          choices_(found.choices()),
          take_(std::move(take)) {}

private:
    void drawBody(Desktop& desktop) override {
        constexpr size_t kMostShown = 8;
        paragraph(desktop.gui.glyphsFor(reason_ + "."));
        if (choices_.size() > kMostShown) {
            ImGui::SetNextItemWidth(-FLT_MIN);
            desktop.gui.glyphsFor(search_);
            textField("##search", search_, "Search");
        }
        const std::string wanted = asciiLower(search_);
        size_t matches = 0;
        for (size_t index = 0; index < choices_.size(); ++index) {
            if (asciiLower(choices_[index]).find(wanted) == std::string::npos || ++matches > kMostShown) continue;
            ImGui::PushID(&choices_[index]);
            if (ImGui::Button("Import")) {
                isClosed = true;
                desktop.later("The saves were not changed", [take = take_, index] { take(index); });
            }
            ImGui::PopID();
            ImGui::SameLine();
            paragraph(desktop.gui.glyphsFor(choices_[index]));
        }
        if (matches > kMostShown)
            paragraph("The search finds the other " + std::to_string(matches - kMostShown) + ".", kFaintInk);
    }

    void drawButtons(Desktop& /*desktop*/) override { isClosed |= ImGui::Button("Cancel"); }

    std::string reason_;
    std::vector<std::string> choices_;
    std::function<void(size_t)> take_;
    std::string search_;
};

class SavesDialog : public Dialog {
public:
    explicit SavesDialog(const PhoneSetup& phone)
        : Dialog("Saves of " + excerpt(phone.game->suite.name()), 38), game_(phone.game), saves_(phone.saves()) {
        look();
    }

private:
    void look() {
        copies_ = saves_.copies();
        lines_ = saves_.describe();
        importNotes_.clear();
    }

    void report(Desktop& desktop, const std::string& damage, const std::string& outcome) {
        look();
        if (!damage.empty()) desktop.notify(damage);
        desktop.notify(outcome);
    }

    void importFrom(Desktop& desktop, const std::string& path, std::optional<size_t> choice) {
        try {
            const midp::ImportOutcome outcome = midp::importAnySaves(saves_, game_->suite, path, choice);
            report(desktop, "", outcome.summary);
            importNotes_ = outcome.notes;
        } catch (const midp::UnclearSavesError& found) {
            desktop.open(std::make_unique<WhichSavesDialog>(
                found, [this, &desktop, path](size_t index) { importFrom(desktop, path, index); }));
        }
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
        for (const std::string& note : importNotes_) paragraph(desktop.gui.glyphsFor(printable(note) + "."));
        paragraph(copies_.empty() ? "There are no good copies yet. One is kept each time that the game has saved."
                                  : "These good copies are kept. Whatever you replace or erase here joins them.");
        for (const midp::GameSaves::Copy& copy : copies_) drawCopy(desktop, copy);
        ImGui::Separator();
        for (const std::string& line : lines_) {
            // The first names the file, and the others tell of trouble with it.
            const bool isFirst = &line == &lines_.front();
            paragraph(desktop.gui.glyphsFor(printable(line)), isFirst ? kFaintInk : kInk, desktop.gui.small());
        }
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        // Otherwise a stray Enter would go back to older saves.
        focusByDefault();
        ImGui::SameLine();
        if (ImGui::Button("Export…")) {
            std::string name = excerpt(game_->suite.name()) + ".saves";
            std::ranges::replace(name, '/', '-');
            desktop.open(fileDialog("Export saves", FilePurpose::Save, pathOnDisk(name),
                                    [this, &desktop](const std::string& path) {
                                        report(desktop, saves_.exportTo(path), "Exported to " + path);
                                    }));
        }
        ImGui::SameLine();
        if (ImGui::Button("Import…")) {
            desktop.open(fileDialog("Import saves", FilePurpose::Import, "", [this, &desktop](const std::string& path) {
                importFrom(desktop, path, std::nullopt);
            }));
        }
        ImGui::SameLine();
        if (ImGui::Button("Erase")) {
            desktop.later("The saves were not changed",
                          [this, &desktop] { report(desktop, saves_.erase(), "Erased"); });
        }
    }

    std::shared_ptr<const Game> game_;
    midp::GameSaves saves_;
    std::vector<std::string> lines_;
    std::vector<std::string> importNotes_;
    std::vector<midp::GameSaves::Copy> copies_;
};

}  // namespace

std::unique_ptr<Dialog> savesDialog(const PhoneSetup& phone) {
    return std::make_unique<SavesDialog>(phone);
}

}  // namespace softkey::host
