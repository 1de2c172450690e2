#include "host/desktop/play/play_page.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <filesystem>
#include <utility>

#include "base/os/environment.h"
#include "base/text.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/folders.h"
#include "host/desktop/dialogs/netplay_panel.h"
#include "host/desktop/dialogs/pairing_dialog.h"
#include "host/desktop/play/screen_keypad.h"
#include "host/desktop/widgets.h"
#include "host/netplay/netplay.h"

namespace softkey::host {
namespace {

constexpr float kMenuBarInEms = 1.75F;

// Whether the key gives a character when a text field has the focus.
bool types(Button button) {
    const int code = button.code;
    if (button.device != Button::Device::Keyboard || code == SDL_SCANCODE_KP_ENTER) return false;
    return code <= SDL_SCANCODE_0 || (code >= SDL_SCANCODE_SPACE && code <= SDL_SCANCODE_SLASH) ||
           (code >= SDL_SCANCODE_KP_DIVIDE && code <= SDL_SCANCODE_NONUSBACKSLASH);
}

}  // namespace

PlayPage::PlayPage(Desktop& desktop, const RunOptions& options)
    : desktop_(desktop),
      options_(options),
      run_(withNotices(options)),
      session_(run_.session()),
      timeControls_(run_),
      states_(run_, [this] { playAhead(); }),
      input_(session_),
      screens_(desktop.window, session_),
      quarterTurns_(session_.phone(1).setup().game->quarterTurns(session_.phone(1).setup().settings)) {
    desktop.window.setSubject(session_.phone(1).setup().game->suite.name());
    // A host that restarts its game keeps the code, so that its guests can rejoin.
    if (!options_.network.linkListen.empty()) options_.network.room = session_.network().status().room;
    applyStyle();
    screens_.refresh();
    fitWindow();
    if (desktop.preferences.recent.empty() && !run_.isScripted()) {
        desktop.notify(fmt::format("Arrows and Enter play, Q and W are the soft keys. {} shows all the controls",
                                   desktop.preferences.bindings.shortcut(Command::Help)));
    }
    if (!netplay()) beginStates();
    beginNetplay();
}

int PlayPage::finish() {
    states_.leave();
    return run_.finish();
}

RunOptions PlayPage::withNotices(RunOptions options) {
    options.output = [&desktop = desktop_, output = options.output](Console::Stream stream, const std::string& line) {
        output(stream, line);
        if (stream == Console::Stream::Notice) desktop.notify(line.substr(line.find(' ') + 1));
    };
    options.network.pairing.ask = [&desktop = desktop_](auto question) {
        desktop.open(pairingDialog(std::move(question)));
    };
    return options;
}

void PlayPage::applyStyle() {
    screens_.setStyle({desktop_.preferences.scaling, quarterTurns_});
    input_.setStyle({desktop_.preferences.diagonals, quarterTurns_});
}

void PlayPage::fitWindow() {
    constexpr int kUsualHeight = 700;
    constexpr float kLeastWidthInEms = 24;
    Window& window = desktop_.window;
    const auto ems = [&window](float count) { return static_cast<int>(std::ceil(count * kTextSize * window.zoom())); };
    const SDL_Point frame{desktop_.preferences.showsKeypad ? ems(kKeypadWidthInEms) : 0, ems(kMenuBarInEms)};
    const midp::ScreenSize screen = session_.phone(1).handset().screen;
    const int mostZoom =
        std::max(1, static_cast<int>(kUsualHeight * window.zoom()) / std::max(screen.width, screen.height));
    const SDL_Point screens = screens_.bestSize({window.room().x - frame.x, window.room().y - frame.y}, mostZoom);
    window.resize({std::max(screens.x + frame.x, ems(showsLinks() ? 2 * kLeastWidthInEms : kLeastWidthInEms)),
                   screens.y + frame.y});
}

void PlayPage::addPhone() {
    desktop_.later("A phone could not be added", [this] {
        const int midlet = focusedPhone().setup().midlet;
        const std::string game = options_.games[std::min<size_t>(input_.focus(), options_.games.size()) - 1];
        run_.addPhone(game, midlet);
        options_.games.resize(session_.phoneCount() - 1, options_.games.front());
        options_.games.push_back(game);
        options_.phones = 0;
        options_.midlets.clear();
        for (const auto& phone : session_.phones()) options_.midlets.push_back(phone->setup().midlet);
        screens_.refresh();
        fitWindow();
    });
}

bool PlayPage::wantsText() {
    return focusedPhone().screen().wantsText;
}

void PlayPage::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT && wantsText()) session_.send(input_.focus(), Input::ofText(event.text.text));
    if (event.type == SDL_MOUSEMOTION) touch(Input::Kind::PointerMove, {event.motion.x, event.motion.y});
    if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
        event.button.button == SDL_BUTTON_LEFT) {
        touch(event.button.state ? Input::Kind::PointerDown : Input::Kind::PointerUp, {event.button.x, event.button.y});
    }
}

void PlayPage::touch(Input::Kind kind, SDL_Point point) {
    if (kind == Input::Kind::PointerDown) {
        const bool isUnderMenu = isMenuOpen_ || (showsMenuBar_ && static_cast<float>(point.y) < em(kMenuBarInEms));
        if (isUnderMenu || !screens_.phoneAt(point)) return;
        input_.focusOn(screens_.phoneAt(point));
        if (input_.focus() != screens_.phoneAt(point)) return;
        touchedAt_ = session_.now();
    }
    const SDL_Point at = screens_.toScreen(input_.focus(), point);
    const auto last = focusedPhone().touch();
    if (kind != Input::Kind::PointerDown && !last && (!netplay() || touchedAt_ != session_.now())) return;
    if (kind == Input::Kind::PointerMove && last == std::pair(at.x, at.y)) return;
    session_.send(input_.focus(), Input::ofPointer(kind, at.x, at.y));
}

void PlayPage::handle(const ButtonChange& change, const Control* control) {
    if (!change.isDown) input_.release(change);
    if (change.isDown && change.hasCtrl && change.button.code == SDL_SCANCODE_COMMA) return openSettings();
    if (change.isDown && change.hasCtrl && change.button.code == SDL_SCANCODE_V && wantsText()) {
        const std::unique_ptr<char, void (*)(void*)> clipboard(SDL_GetClipboardText(), SDL_free);
        return session_.send(input_.focus(), Input::ofText(clipboard.get()));
    }
    if (!control || (change.isDown && types(change.button) && wantsText())) return;
    if (const auto* command = std::get_if<Command>(&control->effect)) return perform(*command, change.isDown);
    if (change.isDown) input_.press(change, std::get<midp::Key>(control->effect), control->isForSecondPlayer);
}

void PlayPage::perform(Command command, bool isDown) {
    if (command == Command::Rewind && isDown != timeControls_.isRewinding())
        return desktop_.notify(timeControls_.setRewinding(isDown));
    if (command == Command::FastForward && isDown != timeControls_.isFastForward())
        return desktop_.notify(timeControls_.setFastForward(isDown));
    if (!isDown) return;
    switch (command) {
        case Command::Menu: return openPauseMenu();
        case Command::Help: return desktop_.open(controlsDialog());
        case Command::NextPhone: return input_.focusOn(input_.focus() % session_.phoneCount() + 1);
        case Command::SlowMotion: return desktop_.notify(timeControls_.setSlowMotion(!timeControls_.isSlowMotion()));
        case Command::QuickSave: return states_.save(kQuickSlot);
        case Command::QuickLoad: return desktop_.later("That could not be done", [this] { loadState(kQuickSlot); });
        case Command::Pause: return desktop_.notify(timeControls_.setPaused(!timeControls_.isPaused()));
        case Command::Step: desktop_.notify({}); return desktop_.notify(timeControls_.stepFrame());
        case Command::FullScreen: return desktop_.window.setFullScreen(!desktop_.window.isFullScreen());
        case Command::Screenshot: return desktop_.later("The screenshot was not saved", [this] { saveScreenshot(); });
        case Command::Rewind:
        case Command::FastForward: return;
    }
}

void PlayPage::saveScreenshot() {
    const std::string pictures = userFolder(UserFolder::Pictures);
    const std::string folder =
        std::filesystem::is_directory(pictures) ? pictures + "/Softkey" : dataFolder() + "/screenshots";
    std::string name = printable(focusedPhone().setup().game->suite.name().substr(0, 80));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && !std::isalnum(c); }, '-');
    std::string path;
    for (int number = 1; path.empty() || std::filesystem::exists(path); ++number)
        path = fmt::format("{}/{}-{:03}.png", folder, name, number);
    savePicture(path, sideBySide(session_));
    desktop_.notify("Saved " + path);
}

int PlayPage::idleMillis() {
    constexpr int kWhileHeld = 100;
    return wasHeld_ || run_.hasEnded() ? kWhileHeld : static_cast<int>(timeControls_.idleTime().count());
}

bool PlayPage::advance() {
    applyStyle();
    const bool isHeld = (desktop_.isGameHeld() || isMenuOpen_) && !session_.network().reachesOutside() && !netplay();
    if (desktop_.hasDialog()) input_.releaseAll();
    if (std::exchange(wasHeld_, isHeld) != isHeld) timeControls_.skipLostTime();
    if (!isHeld) {
        input_.update(timeControls_.takeJump());
        timeControls_.advance();
        followNetplay();
        playSound();
        if (!timeControls_.isPaused()) input_.rumble(desktop_.controllers);
    }
    states_.follow();
    watchForEnd();
    const bool showsMenuBar = !desktop_.window.isFullScreen() || desktop_.isMouseAwake() || isMenuOpen_;
    const std::string links =
        fmt::format("{}{}{}", input_.focus(), linkSummary(), netplay() ? netplay()->describe() : "");
    const bool isRearranged =
        std::exchange(showsMenuBar_, showsMenuBar) != showsMenuBar || std::exchange(shownLinks_, links) != links;
    return screens_.refresh() || isRearranged;
}

void PlayPage::playSound() {
    const int volume = desktop_.preferences.volume;
    if (desktop_.speaker)
        desktop_.speaker->play(timeControls_.sound(), timeControls_.midi(),
                               static_cast<float>(volume * volume) / 10'000);
}

void PlayPage::watchForEnd() {
    if (desktop_.hasDialog() || isEnding_) return;
    const bool isAttended = !options_.duration && options_.script.empty() && options_.report.empty();
    for (const auto& phone : session_.phones()) {
        const bool hasCrashed = phone->status() == PhoneStatus::Crashed && phone->hasSettled();
        if (!isAttended || (!hasCrashed && phone->diagnosis().empty())) continue;
        if (reportedCrashes_.insert(phone->number()).second) return desktop_.open(crashDialog(desktop_, *phone));
    }
    isEnding_ = run_.hasEnded();
    if (isEnding_) desktop_.endGame();
}

bool PlayPage::showsLinks() {
    return !netplay() && (session_.phoneCount() > 1 || session_.network().reachesOutside());
}

std::string PlayPage::linkSummary() {
    if (netplay()) return summariseMembers(*netplay());
    if (!showsLinks()) return {};
    const bluetooth::NetworkStatus status = session_.network().status();
    std::string summary = session_.network().reachesOutside() ? status.summary : "";
    if (!status.room.empty()) summary = fmt::format("Room {}, {} linked", status.room, status.peers.size());
    for (int number = 1; number <= session_.phoneCount(); ++number) {
        summary +=
            fmt::format("{}Phone {}: {}", summary.empty() ? "" : "  ·  ", number, describeRadio(session_, number));
    }
    return summary;
}

void PlayPage::draw() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool isFullScreen = desktop_.window.isFullScreen();
    const float top = isFullScreen ? 0 : em(kMenuBarInEms);
    const float keypad = desktop_.preferences.showsKeypad ? em(kKeypadWidthInEms) : 0;
    stageArea_ = {0, static_cast<int>(top), static_cast<int>(display.x - keypad), static_cast<int>(display.y - top)};
    if (keypad > 0)
        input_.holdOnScreen(
            drawKeypad(desktop_.gui, focusedPhone(), {display.x - keypad, top}, {keypad, display.y - top}));
    isMenuOpen_ = false;
    drawNetplayBanner();
    if (showsMenuBar_) drawMenuBar();
    if (!showsMenuBar_ && !desktop_.hasDialog()) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
}

}  // namespace softkey::host
