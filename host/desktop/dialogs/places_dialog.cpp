#include <fmt/core.h>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "host/library/places.h"

namespace softkey::host {
namespace {

class PlacesDialog : public Dialog {
public:
    PlacesDialog() : Dialog("Folders and files in the library", 36) {}

private:
    void drawBody(Desktop& desktop) override {
        std::vector<std::string>& places = desktop.preferences.places;
        paragraph(places.empty() ? "There are none yet." : "Removing one deletes no games and no saves.", kFaintInk);
        for (size_t index = 0; index < places.size(); ++index) {
            if (ImGui::Button(fmt::format("Remove##{}", index).c_str())) {
                std::erase_if(desktop.preferences.recent,
                              [&](const std::string& jar) { return isWithin(jar, places[index]); });
                places.erase(places.begin() + static_cast<ptrdiff_t>(index));
                desktop.savePreferences();
                return desktop.rescan();
            }
            ImGui::SameLine();
            paragraph(desktop.gui.glyphsFor(printable(places[index])));
        }
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        if (!ImGui::Button("Look for new games")) return;
        isClosed = true;
        desktop.rescan();
    }
};

}  // namespace

std::unique_ptr<Dialog> placesDialog() {
    return std::make_unique<PlacesDialog>();
}

}  // namespace softkey::host
