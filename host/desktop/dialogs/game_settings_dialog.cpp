#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "host/desktop/desktop.h"
#include "host/desktop/dialogs/sound_font_choice.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
#include "midp/graphics/surface.h"
#include "midp/handset/profiles.h"

namespace softkey::host {
namespace {

class GameSettingsDialog : public Dialog {
public:
    explicit GameSettingsDialog(std::shared_ptr<const Game> game)
        : Dialog(excerpt(game->suite.name()), 34),
          game_(std::move(game)),
          beside_(game_->settingsBeside()),
          settings_(loadGameSettings(game_->settingsPath())),
          stored_(settings_),
          screen_(settings_.get("screen").value_or("")) {
        properties_ = storedProperties();
    }

private:
    // A label, and the value that it stands for. An empty value leaves the setting out.
    using Options = std::vector<std::pair<std::string, std::string>>;

    std::string storedProperties() const {
        std::string lines;
        for (const auto& [key, value] : stored_.appProperties()) lines += fmt::format("{}={}\n", key, value);
        return lines;
    }

    std::vector<std::string> namesChangedIn(const GameSettings& settings) const {
        GameSettings both = stored_;
        both.overlay(settings);
        std::vector<std::string> names;
        for (const auto& [name, value] : both.entries()) {
            if (settings.get(name) != stored_.get(name)) names.push_back(name);
        }
        return names;
    }

    GameSettings settingsInForce() const {
        GameSettings settings = beside_;
        settings.overlay(settings_);
        return settings;
    }

    bool needsRestart() const {
        const auto appliesAtOnce = [](const std::string& name) { return isUnseenByGame(name) && name != "speed"; };
        return screen_ != stored_.get("screen").value_or("") || properties_ != storedProperties() ||
               !std::ranges::all_of(namesChangedIn(settings_), appliesAtOnce);
    }

    void drawChoice(const char* label, const std::string& name, const Options& options) {
        std::string current = settings_.get(name).value_or("");
        std::vector<std::string> labels;
        for (const auto& option : options) labels.push_back(option.first);
        const auto found = std::ranges::find(options, current, &Options::value_type::second);
        formLabel(label);
        const int chosen = dropDown(("##" + name).c_str(), found == options.end() ? current : found->first, labels);
        if (chosen < 0) return;
        if (options[chosen].second.empty()) {
            settings_.erase(name);
        } else {
            settings_.set(name, options[chosen].second);
        }
        if (name == "screen") screen_ = options[chosen].second;
    }

    void drawSwitch(const std::string& label, const std::string& name, bool usual) {
        bool isOn = parseSwitch(settings_.get(name).value_or(usual ? "true" : "false"));
        if (ImGui::Checkbox(("##" + name).c_str(), &isOn)) {
            if (isOn == usual) {
                settings_.erase(name);
            } else {
                settings_.set(name, isOn ? "true" : "false");
            }
        }
        ImGui::SameLine();
        paragraph(label);
    }

    void drawPhone(Desktop& desktop) {
        GameSettings unsized = beside_;
        if (const auto device = settings_.get("device")) unsized.set("device", *device);
        Options handsets{{fmt::format("Automatic ({})", game_->handset(beside_).description), ""}};
        for (const midp::Handset& handset : midp::handsetProfiles())
            handsets.emplace_back(handset.description, handset.name);
        drawChoice("Handset", "device", handsets);
        Options screens{{fmt::format("Automatic ({})", toString(game_->handset(unsized).screen)), ""}};
        for (const char* size : {"96x65", "101x80", "128x128", "128x160", "132x176", "176x208", "176x220", "208x208",
                                 "240x320", "320x240", "240x400", "352x416", "360x640", "640x360"}) {
            screens.emplace_back(size, size);
        }
        drawChoice("Screen", "screen", screens);
        paragraph(desktop.gui.glyphsFor(printable(game_->explainHandset(settingsInForce())) + "."), kFaintInk,
                  desktop.gui.small());
        Options scales{{"As for all games", ""}, {"Original", "1"}};
        for (int scale = 2; scale <= midp::RenderScale::kMax; ++scale)
            scales.emplace_back(fmt::format("{}×", scale), std::to_string(scale));
        drawChoice("3D resolution", "render-scale", scales);
        drawChoice("Speed", "speed", {{"50%", "0.5"}, {"75%", "0.75"}, {"Normal", ""}, {"150%", "1.5"}, {"200%", "2"}});
        drawChoice("Processor", "cpu-speed",
                   {{"Very slow (for games that race)", "0.05"},
                    {"Slow", "0.2"},
                    {"A fast phone", ""},
                    {"4× faster", "4"},
                    {"20× faster (for games that crawl)", "20"}});
        drawChoice("Text encoding", "encoding",
                   {{"Western (ISO-8859-1)", ""},
                    {"Unicode (UTF-8)", "UTF-8"},
                    {"Cyrillic (windows-1251)", "windows-1251"},
                    {"Central European (windows-1250)", "windows-1250"},
                    {"Simplified Chinese (GBK)", "GBK"},
                    {"Traditional Chinese (Big5)", "Big5"},
                    {"Japanese (Shift_JIS)", "Shift_JIS"},
                    {"Korean (EUC-KR)", "EUC-KR"}});
        soundFonts_.draw(desktop, settings_.get("soundfont"), [this](const SoundFontChoice::Path& path) {
            if (path && toUtf8(toUtf16(*path)) != *path) throw UsageError("its path is not UTF-8; rename the file");
            settings_.erase("soundfont");
            if (path) settings_.set("soundfont", *path);
        });
        drawSwitch("Let this game use the Internet", "allow-network", false);
    }

    void drawAdvanced(Desktop& desktop) {
        const Options asUsual{{"As for all games", ""}, {"On", "true"}, {"Off", "false"}};
        drawChoice("Antialiasing", "antialiasing", asUsual);
        drawChoice("Texture filtering", "texture-filtering", asUsual);
        drawChoice("Timing", "timing", {{"Like a handset's", ""}, {"Regular", "regular"}});
        formLabel("Exact screen");
        textField("##exact", screen_, "such as 240x299");
        paragraph("App properties, as if in the JAD: one KEY=VALUE a line", kFaintInk);
        desktop.gui.glyphsFor(properties_);
        textArea("##properties", properties_, 3);
        drawSwitch("Touch screen", "touch", true);
        for (const midp::QuirkInfo& quirk : midp::kQuirks) {
            drawSwitch(std::string(quirk.description), fmt::format("quirks.{}", quirk.name),
                       midp::Quirks().*quirk.value);
        }
    }

    void drawOtherDialogs(Desktop& desktop) {
        if (ImGui::Button("This game's controls…")) desktop.open(controlsDialog(game_));
        ImGui::SameLine();
        if (desktop.game()) {
            if (ImGui::Button("Compare screen sizes…")) {
                isClosed = true;
                desktop.game()->openSizes();
            }
            return paragraph("Saves can be looked after from the library, once the game is closed.", kFaintInk,
                             desktop.gui.small());
        }
        if (!ImGui::Button("Saved games…")) return;
        const PhoneSetup phone{
            .game = game_, .settings = settingsInForce(), .dataFolder = phoneFolder(dataFolder(), 1)};
        desktop.later("The saves could not be read", [phone, &desktop] { desktop.open(savesDialog(phone)); });
    }

    void drawBody(Desktop& desktop) override {
        drawPhone(desktop);
        drawOtherDialogs(desktop);
        if (ImGui::CollapsingHeader("Advanced")) drawAdvanced(desktop);
        paragraph("A saved state keeps the handset that it was played on.", kFaintInk, desktop.gui.small());
    }

    GameSettings edited() const {
        GameSettings result = settings_;
        const std::string screen(trim(screen_));
        if (screen.empty()) {
            result.erase("screen");
        } else {
            result.set("screen", screen);
        }
        for (const auto& property : settings_.appProperties()) result.erase("properties." + property.first);
        for (const std::string_view line : splitLines(properties_)) {
            if (trim(line).empty()) continue;
            const auto [key, value] = splitAssignment(line);
            result.set("properties." + key, value);
        }
        return result;
    }

    void drawButtons(Desktop& desktop) override {
        if (primaryButton(desktop.game() && needsRestart() ? "Save and restart###save" : "Save###save")) {
            desktop.later("The settings were not saved", [this, &desktop] {
                const GameSettings chosen = edited();
                saveGameSettings(game_->settingsPath(), chosen);
                isClosed = true;
                if (!desktop.game()) return;
                for (const std::string& name : namesChangedIn(chosen))
                    desktop.game()->noteSetting(name, chosen.get(name));
                if (needsRestart()) desktop.play(desktop.game()->options());
            });
        }
        ImGui::SameLine();
        if (ImGui::Button("Cancel")) isClosed = true;
    }

    std::shared_ptr<const Game> game_;
    GameSettings beside_;
    GameSettings settings_;
    GameSettings stored_;
    std::string screen_;
    std::string properties_;
    SoundFontChoice soundFonts_{true};
};

}  // namespace

std::unique_ptr<Dialog> gameSettingsDialog(std::shared_ptr<const Game> game) {
    return std::make_unique<GameSettingsDialog>(std::move(game));
}

}  // namespace softkey::host
