#include "host/desktop/desktop.h"
#include "host/desktop/dialogs/sound_font_choice.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

class PreferencesDialog : public Dialog {
public:
    PreferencesDialog() : Dialog("Picture and sound", 32) {}

private:
    static void drawScaling(Desktop& desktop) {
        std::vector<std::string> labels;
        std::string current;
        for (const auto& [label, scaling] : kScalingLabels) {
            labels.emplace_back(label);
            if (scaling == desktop.preferences.scaling) current = label;
        }
        formLabel("Picture");
        const int chosen = dropDown("##scaling", current, labels);
        if (chosen < 0) return;
        desktop.preferences.scaling = kScalingLabels[chosen].second;
        desktop.savePreferences();
    }

    void drawBody(Desktop& desktop) override {
        Preferences& preferences = desktop.preferences;
        const auto drawSwitch = [&desktop](const char* label, bool& value) {
            if (ImGui::Checkbox(label, &value)) desktop.savePreferences();
        };
        drawScaling(desktop);
        soundFonts_.draw(desktop, preferences.soundFont, [&desktop](const SoundFontChoice::Path& path) {
            desktop.preferences.soundFont = path.value_or("");
            desktop.savePreferences();
        });
        formLabel("Volume");
        ImGui::SliderInt("##volume", &preferences.volume, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp);
        if (ImGui::IsItemDeactivatedAfterEdit()) desktop.savePreferences();
        drawSwitch("Draw 3D at the window's resolution", preferences.draws3dAtWindowSize);
        if (!desktop.window.hasGpu()) {
            paragraph("This PC has no GPU for that. A game's own settings can still raise its 3D resolution.",
                      kFaintInk, desktop.gui.small());
        }
        drawSwitch("Antialias 3D that is above its original resolution", preferences.antialiases);
        drawSwitch("Filter its textures", preferences.filtersTextures);
        drawSwitch("When a game exits, offer to go back into it", preferences.asksAtEnd);
        paragraph("These are for all games. None of them changes how a game runs.", kFaintInk, desktop.gui.small());
    }

    SoundFontChoice soundFonts_{false};
};

}  // namespace

std::unique_ptr<Dialog> preferencesDialog() {
    return std::make_unique<PreferencesDialog>();
}

}  // namespace softkey::host
