// The part of a PlayPage that decides how the game looks and sounds, and how large its window is.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "host/core/settings/settings_file.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/play/screen_keypad.h"
#include "host/desktop/play/sizes_dialog.h"
#include "host/window/theme.h"
#include "midp/graphics/surface.h"
#include "midp/saves/save_data.h"

namespace softkey::host {
namespace {

bool has3d(Phone& phone) {
    const auto is3d = [](const midp::ApiUse& api) {
        return api.name == midp::kM3gApi ||
               (!api.classes.empty() && api.classes.front().starts_with("com/mascotcapsule/"));
    };
    return phone.m3gFrames() > 0 || std::ranges::any_of(phone.setup().game->apis, is3d);
}

// There may be no font yet to measure by.
int unitsOf(const Window& window, float ems) {
    return static_cast<int>(std::ceil(ems * kTextSize * window.zoom()));
}

}  // namespace

void PlayPage::applyStyle() {
    screens_.setStyle({desktop_.preferences.scaling, quarterTurns_});
    input_.setStyle({controls_.diagonals.value_or(desktop_.preferences.diagonals), quarterTurns_});
}

GameSettings PlayPage::settingsOf(const Phone& phone) const {
    GameSettings settings = phone.setup().settings;
    for (const auto& [name, value] : changedSettings_) {
        settings.erase(name);
        if (value) settings.set(name, *value);
    }
    return settings;
}

void PlayPage::applyQuality() {
    // A clip keeps its size, and the pictures that a command line asks for must not depend on the window or the PC.
    const bool writesPictures = !options_.screenshot.empty() || !options_.video.empty() || run_.savesPictures();
    if (run_.isFilmingClip() || (writesPictures && changedSettings_.empty())) return;
    const Preferences& preferences = desktop_.preferences;
    const bool followsWindow = preferences.draws3dAtWindowSize && desktop_.window.hasGpu();
    const int windowScale =
        std::clamp(static_cast<int>(std::ceil(screens_.zoomIn(stageArea_))), 1, midp::RenderScale::kMax);
    for (const auto& phone : session_.phones()) {
        const PictureQuality usual{followsWindow && has3d(*phone) ? windowScale : 1,
                                   {preferences.antialiases, preferences.filtersTextures}};
        phone->setQuality(screens_.shows(phone->number()) ? usual.under(settingsOf(*phone)) : PictureQuality());
    }
}

void PlayPage::applySoundFont() {
    const std::string path = settingsOf(session_.phone(1)).get("soundfont").value_or(desktop_.preferences.soundFont);
    if (std::exchange(triedSoundFont_, path) == path) return;
    try {
        run_.useSoundFont(path);
    } catch (const std::runtime_error& error) {
        run_.useSoundFont("");
        run_.say(std::string("The built-in instruments play instead of the SoundFont: ") + error.what(),
                 Console::Stream::Notice);
    }
}

void PlayPage::noteSetting(const std::string& name, const std::optional<std::string>& value) {
    options_.settings.erase(name);
    if (isUnseenByGame(name)) changedSettings_[name] = value;
}

void PlayPage::changeSetting(const std::string& name, const std::optional<std::string>& value) {
    desktop_.later("The setting was not saved", [path = session_.phone(1).setup().game->settingsPath(), name, value] {
        GameSettings settings = loadGameSettings(path);
        settings.erase(name);
        if (value) settings.set(name, *value);
        saveGameSettings(path, settings);
    });
    noteSetting(name, value);
}

void PlayPage::openSizes() {
    // A wrong screen shows early, and each preview has to play all of this.
    constexpr Time kLongestPlaythrough = std::chrono::seconds(60);
    constexpr Time kPastLogos = std::chrono::seconds(10);
    if (netplay()) return desktop_.notify("Not while others are playing too");
    Phone& phone = session_.phone(1);
    const bool knowsStart = session_.loadCount() == 0;
    Playthrough playthrough{phone.setup(), phone.handset().screen};
    playthrough.phone.dataFolder.clear();
    playthrough.phone.heldSaves = knowsStart ? firstSaves_ : std::make_shared<midp::SaveData>(phone.saves());
    playthrough.end = knowsStart ? std::min(session_.now(), kLongestPlaythrough) : kPastLogos;
    for (const TimedInput& each : session_.history()) {
        const bool letsGo = each.input.kind == Input::Kind::KeyUp || each.input.kind == Input::Kind::PointerUp;
        if (knowsStart && each.phone == 1 && (each.time < playthrough.end || letsGo))
            playthrough.inputs.push_back({std::min(each.time, playthrough.end), 1, each.input});
    }
    const auto choose = [this, path = phone.setup().game->settingsPath()](midp::ScreenSize screen) {
        GameSettings settings = loadGameSettings(path);
        settings.set("screen", toString(screen));
        saveGameSettings(path, settings);
        noteSetting("screen", toString(screen));
        desktop_.play(options_);
    };
    desktop_.open(sizesDialog(std::move(playthrough), choose));
}

SDL_Point PlayPage::frameSize() const {
    const Window& window = desktop_.window;
    const float keypad = desktop_.preferences.showsKeypad ? kKeypadWidthInEms : 0;
    return {unitsOf(window, keypad + (inspector_.isOpen() ? InspectorPane::kWidthInEms : 0)),
            unitsOf(window, kMenuBarInEms)};
}

SDL_Point PlayPage::windowSizeAt(int zoom) {
    constexpr float kLeastWidthInEms = 24;
    const float leastHeightInEms = inspector_.isOpen() ? 36 : desktop_.preferences.showsKeypad ? 24 : 0;
    const SDL_Point room = desktop_.window.room();
    const SDL_Point frame = frameSize();
    const SDL_Point screens = screens_.bestSize({room.x - frame.x, room.y - frame.y}, zoom);
    return {std::max(screens.x + frame.x, unitsOf(desktop_.window, (showsLinks() ? 2 : 1) * kLeastWidthInEms)),
            std::max(screens.y + frame.y, unitsOf(desktop_.window, leastHeightInEms))};
}

int PlayPage::largestZoom() {
    const SDL_Point room = desktop_.window.room();
    const SDL_Point cell = screens_.cellSize();
    return std::max(1, std::min((room.x - frameSize().x) / cell.x, (room.y - frameSize().y) / cell.y));
}

void PlayPage::fitWindow() {
    constexpr float kUsualHeight = 700;
    constexpr float kUsualShareOfDesktop = 0.85F;
    Window& window = desktop_.window;
    const SDL_Point cell = screens_.cellSize();
    const float height = std::max(kUsualHeight * window.zoom(), kUsualShareOfDesktop * window.room().y);
    const std::string layout =
        fmt::format("{}x{}{}{}{}", cell.x, cell.y,
                    screens_.shownCount() > 1 ? fmt::format("-{}-phones", screens_.shownCount()) : "",
                    desktop_.preferences.showsKeypad ? "-keypad" : "", inspector_.isOpen() ? "-inspector" : "");
    window.placement.show(layout, windowSizeAt(std::max(2, static_cast<int>(height) / cell.y)));
    // The game's first frames come before the window's.
    SDL_Point size{};
    SDL_GetWindowSize(window.handle(), &size.x, &size.y);
    stageArea_ = {0, frameSize().y, size.x - frameSize().x, size.y - frameSize().y};
}

}  // namespace softkey::host
