#include <fmt/core.h>

#include "base/text.h"
#include "host/core/settings/settings_file.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"

namespace softkey::host {

void PlayPage::commandItem(const char* label, Command command, bool isChecked) {
    if (ImGui::MenuItem(label, desktop_.preferences.bindings.shortcut(command).c_str(), isChecked))
        perform(command, true);
}

void PlayPage::openSettings() {
    desktop_.later("This game's settings could not be read",
                   [this] { desktop_.open(gameSettingsDialog(focusedPhone().setup().game)); });
}

void PlayPage::changeSetting(const std::string& name, const std::string& value) {
    desktop_.later("The setting was not saved", [path = session_.phone(1).setup().game->settingsPath(), name, value] {
        GameSettings settings = loadGameSettings(path);
        settings.set(name, value);
        saveGameSettings(path, settings);
    });
    options_.settings.erase(name);
}

void PlayPage::openPauseMenu() {
    desktop_.open(menuDialog(excerpt(focusedPhone().setup().game->suite.name()),
                             {{"Resume"},
                              {"Quick save", [this] { perform(Command::QuickSave, true); }},
                              {"Quick load", [this] { perform(Command::QuickLoad, true); }},
                              {"States…", [this] { openStates(); }},
                              {"Controls…", [this] { perform(Command::Help, true); }},
                              {"Settings…", [this] { openSettings(); }},
                              {"Multiplayer…", [this] { desktop_.open(multiplayerDialog()); }},
                              {desktop_.window.isFullScreen() ? "Leave full screen" : "Full screen",
                               [this] { perform(Command::FullScreen, true); }},
                              {"Back to the library", [this] { desktop_.showLibrary(); }}}));
}

void PlayPage::drawGameMenu() {
    if (ImGui::MenuItem("Settings…", "Ctrl+,")) openSettings();
    commandItem("Controls…", Command::Help);
    commandItem("Screenshot", Command::Screenshot);
    ImGui::Separator();
    const std::vector<midp::MidletEntry>& midlets = session_.phone(1).setup().game->suite.midlets;
    if (midlets.size() > 1 && session_.phoneCount() == 1 && ImGui::BeginMenu("Switch to")) {
        for (int number = 1; number <= std::ssize(midlets); ++number) {
            const std::string label = fmt::format("{}##{}", literalLabel(midlets[number - 1].name), number);
            if (!ImGui::MenuItem(desktop_.gui.glyphsFor(label), nullptr, number == focusedPhone().setup().midlet))
                continue;
            options_.midlets = {number};
            desktop_.play(options_);
        }
        ImGui::EndMenu();
    }
    if (ImGui::MenuItem("Restart")) desktop_.play(options_);
    if (ImGui::MenuItem("Back to the library")) desktop_.showLibrary();
    if (ImGui::MenuItem("Quit")) desktop_.quit();
}

void PlayPage::drawViewMenu() {
    Preferences& preferences = desktop_.preferences;
    constexpr std::pair<const char*, Scaling> kScalings[] = {{"Sharp pixels", Scaling::Integer},
                                                             {"Smooth, filling the window", Scaling::Smooth},
                                                             {"LCD grid", Scaling::LcdGrid}};
    for (const auto& [label, scaling] : kScalings) {
        if (!ImGui::MenuItem(label, nullptr, preferences.scaling == scaling)) continue;
        preferences.scaling = scaling;
        desktop_.savePreferences();
    }
    ImGui::Separator();
    commandItem("Full screen", Command::FullScreen, desktop_.window.isFullScreen());
    if (ImGui::MenuItem("Rotate clockwise")) {
        quarterTurns_ = (quarterTurns_ + 1) % 4;
        changeSetting("rotation", std::to_string(90 * quarterTurns_));
        applyStyle();
        fitWindow();
    }
    if (ImGui::MenuItem("On-screen keypad", nullptr, &preferences.showsKeypad)) {
        desktop_.savePreferences();
        fitWindow();
    }
    if (ImGui::BeginMenu("3D resolution (restarts)")) {
        for (int scale = 1; scale <= 4; ++scale) {
            const std::string label = scale == 1 ? "Original" : fmt::format("{}×", scale);
            if (!ImGui::MenuItem(label.c_str(), nullptr, scale == session_.phone(1).setup().settings.renderScale()))
                continue;
            changeSetting("render-scale", std::to_string(scale));
            desktop_.play(options_);
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    ImGui::SetNextItemWidth(em(9));
    ImGui::SliderInt("Volume", &preferences.volume, 0, 100, "", ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemDeactivatedAfterEdit()) desktop_.savePreferences();
}

void PlayPage::drawTimeMenu() {
    commandItem("Pause", Command::Pause, timeControls_.isPaused());
    commandItem("Step one frame", Command::Step);
    commandItem("Slow motion", Command::SlowMotion, timeControls_.isSlowMotion());
    const Bindings& bindings = desktop_.preferences.bindings;
    if (ImGui::MenuItem("Fast-forward", ("hold " + bindings.shortcut(Command::FastForward)).c_str(),
                        timeControls_.isFastForward())) {
        perform(Command::FastForward, !timeControls_.isFastForward());
    }
    ImGui::MenuItem("Rewind", ("hold " + bindings.shortcut(Command::Rewind)).c_str(), false, false);
}

void PlayPage::drawMenuBar() {
    if (!ImGui::BeginMainMenuBar()) return;
    const auto drawMenu = [this](const char* label, void (PlayPage::*drawItems)()) {
        if (!ImGui::BeginMenu(label)) return;
        isMenuOpen_ = true;
        (this->*drawItems)();
        ImGui::EndMenu();
    };
    drawMenu("Game", &PlayPage::drawGameMenu);
    drawMenu("View", &PlayPage::drawViewMenu);
    drawMenu("Time", &PlayPage::drawTimeMenu);
    drawMenu("States", &PlayPage::drawStatesMenu);
    if (ImGui::MenuItem("Multiplayer")) desktop_.open(multiplayerDialog());
    const bool isPaused = timeControls_.isPaused();
    const std::string state = isPaused ? "Paused" : linkSummary();
    const ImVec2 at{ImGui::GetCursorScreenPos().x + em(1), em(0.47F)};
    drawClipped(at, ImGui::GetWindowWidth() - at.x - em(0.5F), desktop_.gui.glyphsFor(state),
                isPaused ? kAccent : kFaintInk, desktop_.gui.small());
    ImGui::EndMainMenuBar();
}

}  // namespace softkey::host
