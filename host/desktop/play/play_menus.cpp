// The part of a PlayPage that is its menu bar and its pause menu.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
#include "midp/graphics/surface.h"

namespace softkey::host {

void PlayPage::commandItem(const char* label, Command command, bool isChecked) {
    if (ImGui::MenuItem(label, bindings_.shortcut(command).c_str(), isChecked)) perform(command, true);
}

void PlayPage::openSettings() {
    desktop_.later("This game's settings could not be read",
                   [this] { desktop_.open(gameSettingsDialog(focusedPhone().setup().game)); });
}

void PlayPage::openPauseMenu() {
    const auto commandChoice = [this](const char* label, Command command) {
        return Choice{label, [this, command] { perform(command, true); }, bindings_.shortcut(command)};
    };
    const Choice record{"Record…", [this] { desktop_.open(menuDialog("Record", captureChoices())); }};
    desktop_.open(menuDialog(
        excerpt(focusedPhone().setup().game->suite.name()),
        {{"Resume"},
         inNewGroup(commandChoice("Quick save", Command::QuickSave)),
         commandChoice("Quick load", Command::QuickLoad),
         {"States…", [this] { openStates(); }},
         inNewGroup(commandChoice("Controls…", Command::Help)),
         {"Settings…", [this] { openSettings(); }, "Ctrl+,"},
         {"Multiplayer…", [this] { desktop_.open(multiplayerDialog()); }},
         {"Screen size…", [this] { openSizes(); }},
         {"Picture and sound…", [this] { desktop_.open(preferencesDialog()); }},
         inNewGroup(capturePath_.empty() ? record : captureChoices().front()),
         commandChoice(desktop_.window.isFullScreen() ? "Leave full screen" : "Full screen", Command::FullScreen),
         inNewGroup({"Restart", [this] { desktop_.play(options_); }}),
         {"Back to the library", [this] { desktop_.showLibrary(); }}}));
}

void PlayPage::drawGameMenu() {
    if (ImGui::MenuItem("Settings…", "Ctrl+,")) openSettings();
    commandItem("Controls…", Command::Help);
    if (ImGui::MenuItem("Screen size…")) openSizes();
    if (ImGui::MenuItem("Log…")) openLog();
    ImGui::Separator();
    commandItem("Screenshot", Command::Screenshot);
    for (const Choice& choice : captureChoices()) {
        if (ImGui::MenuItem(choice.label.c_str(), choice.shortcut.c_str())) desktop_.later(choice.action);
    }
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

void PlayPage::drawWindowSizeMenu() {
    WindowPlacement& placement = desktop_.window.placement;
    const auto choose = [&](std::optional<SDL_Point> size) {
        desktop_.later([&placement, size] { placement.choose(size); });
    };
    if (ImGui::MenuItem("Automatic")) choose(std::nullopt);
    for (int zoom = 1; zoom <= std::min(largestZoom(), 12); ++zoom) {
        if (ImGui::MenuItem(fmt::format("{}×", zoom).c_str())) choose(windowSizeAt(zoom));
    }
}

void PlayPage::draw3dMenu() {
    const GameSettings settings = settingsOf(session_.phone(1));
    const bool followsWindow = desktop_.preferences.draws3dAtWindowSize && desktop_.window.hasGpu();
    if (ImGui::MenuItem("As for all games", followsWindow ? "the window's" : "original", !settings.get("render-scale")))
        changeSetting("render-scale", std::nullopt);
    for (int scale = 1; scale <= midp::RenderScale::kMax; ++scale) {
        const std::string label = scale == 1 ? "Original" : fmt::format("{}×", scale);
        if (ImGui::MenuItem(label.c_str(), nullptr, settings.get("render-scale") && settings.renderScale() == scale))
            changeSetting("render-scale", std::to_string(scale));
    }
}

void PlayPage::drawViewMenu() {
    Preferences& preferences = desktop_.preferences;
    for (const auto& [label, scaling] : kScalingLabels) {
        if (!ImGui::MenuItem(label, nullptr, preferences.scaling == scaling)) continue;
        preferences.scaling = scaling;
        desktop_.savePreferences();
    }
    ImGui::Separator();
    if (ImGui::BeginMenu("3D resolution")) {
        draw3dMenu();
        ImGui::EndMenu();
    }
    if (ImGui::MenuItem("Picture and sound…")) desktop_.open(preferencesDialog());
    ImGui::Separator();
    commandItem("Full screen", Command::FullScreen, desktop_.window.isFullScreen());
    if (ImGui::BeginMenu("Window size")) {
        drawWindowSizeMenu();
        ImGui::EndMenu();
    }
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
    if (ImGui::MenuItem("Inspector and cheats", "Ctrl+I", inspector_.isOpen())) toggleInspector();
    ImGui::Separator();
    ImGui::SetNextItemWidth(em(9));
    ImGui::SliderInt("Volume", &preferences.volume, 0, 100, "", ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemDeactivatedAfterEdit()) desktop_.savePreferences();
}

void PlayPage::drawTimeMenu() {
    commandItem("Pause", Command::Pause, timeControls_.isPaused());
    commandItem("Step one frame", Command::Step);
    commandItem("Slow motion", Command::SlowMotion, timeControls_.isSlowMotion());
    if (ImGui::MenuItem("Fast-forward", ("hold " + bindings_.shortcut(Command::FastForward)).c_str(),
                        timeControls_.isFastForward())) {
        perform(Command::FastForward, !timeControls_.isFastForward());
    }
    if (ImGui::MenuItem("Rewind five seconds", ("hold " + bindings_.shortcut(Command::Rewind)).c_str(), false,
                        timeControls_.canGoBack())) {
        goBackTo(session_.now() - std::chrono::seconds(5));
    }
}

void PlayPage::drawMenuBar() {
    if (!ImGui::BeginMainMenuBar()) return;
    const auto drawMenu = [this](const char* label, void (PlayPage::*drawItems)()) {
        if (!ImGui::BeginMenu(label)) return;
        isMenuOpen_ = true;
        (this->*drawItems)();
        if (closesMenu_) ImGui::CloseCurrentPopup();
        ImGui::EndMenu();
    };
    drawMenu("Game", &PlayPage::drawGameMenu);
    drawMenu("View", &PlayPage::drawViewMenu);
    drawMenu("Time", &PlayPage::drawTimeMenu);
    drawMenu("States", &PlayPage::drawStatesMenu);
    if (ImGui::MenuItem("Multiplayer")) desktop_.open(multiplayerDialog());
    const ImU32 colour = timeControls_.isPaused() ? kAccent : capturePath_.empty() ? kFaintInk : kAlarm;
    const ImVec2 at{ImGui::GetCursorScreenPos().x + em(1), em(0.47F)};
    drawClipped(at, ImGui::GetWindowWidth() - at.x - em(0.5F), desktop_.gui.glyphsFor(status()), colour,
                desktop_.gui.small());
    ImGui::EndMainMenuBar();
}

}  // namespace softkey::host
