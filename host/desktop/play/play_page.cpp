#include "host/desktop/play/play_page.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "host/desktop/dialogs/netplay_panel.h"
#include "host/desktop/dialogs/pairing_dialog.h"
#include "host/desktop/play/screen_keypad.h"
#include "host/desktop/widgets.h"
#include "host/netplay/netplay.h"
#include "midp/saves/save_data.h"

namespace softkey::host {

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
    session_.console().explainWith([this](vm::LogLevel level, std::string_view category, const std::string& message) {
        const std::string words = log_->explain(level, category, message);
        if (!words.empty())
            desktop_.notify(words, [&desktop = desktop_, log = log_] { desktop.open(logDialog(log->lines())); });
    });
    try {
        useControls(loadGameControls(*session_.phone(1).setup().game));
    } catch (const std::runtime_error& error) {
        useControls({});
        run_.say(std::string("This game's own controls cannot be read: ") + error.what(), Console::Stream::Notice);
    }
    if (session_.loadCount() == 0) firstSaves_ = std::make_shared<midp::SaveData>(session_.phone(1).saves());
    applyStyle();
    screens_.refresh();
    fitWindow();
    remindOfKeys();
    if (desktop.preferences.recent.empty() && !run_.isScripted()) {
        desktop.notify(fmt::format("Play with {}. {} shows all the controls", bindings_.describeKeys(false),
                                   bindings_.shortcut(Command::Help)));
    }
    if (!netplay()) beginStates();
    beginNetplay();
}

int PlayPage::finish() {
    stopCapture();
    states_.leave();
    return run_.finish();
}

RunOptions PlayPage::withNotices(RunOptions options) {
    options.output = [&desktop = desktop_, log = log_, output = options.output](Console::Stream stream,
                                                                                const std::string& line) {
        output(stream, line);
        log->add(line);
        if (stream != Console::Stream::Notice) return;
        // What a phone finds in its saves is told as it starts, before its notices can be explained.
        constexpr std::string_view kOfSaves = "saves: ";
        const size_t saves = line.find(kOfSaves);
        desktop.notify(
            capitalised(line.substr(saves == std::string::npos ? line.find(' ') + 1 : saves + kOfSaves.size())));
    };
    options.network.pairing.ask = [&desktop = desktop_](auto question) {
        desktop.open(pairingDialog(std::move(question)));
    };
    options.whileDebuggerHolds = [this] {
        return debuggerWait_.keepAlive([this] {
            screens_.refresh();
            drawScreens();
        });
    };
    return options;
}

void PlayPage::toggleInspector() {
    inspector_.setOpen(!inspector_.isOpen());
    fitWindow();
}

void PlayPage::openLog() {
    desktop_.open(logDialog(log_->lines()));
}

void PlayPage::useControls(GameControls controls) {
    controls_ = std::move(controls);
    bindings_ = controls_.over(desktop_.preferences.bindings);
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
        remindOfKeys();
    });
}

bool PlayPage::wantsText() {
    return focusedPhone().screen().wantsText && !inspector_.isTyping();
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
    if (change.isDown && inspector_.isTyping()) return;
    if (change.isDown && isMenuOpen_) {
        closesMenu_ = change.button == Button{Button::Device::Keyboard, SDL_SCANCODE_ESCAPE} ||
                      (control && std::holds_alternative<Command>(control->effect));
        desktop_.wake();
        if (!closesMenu_ || change.button.code == SDL_SCANCODE_ESCAPE) return;
    }
    if (change.isDown && change.hasCtrl && change.button.code == SDL_SCANCODE_COMMA) return openSettings();
    if (change.isDown && change.hasCtrl && change.button.code == SDL_SCANCODE_I) return toggleInspector();
    if (change.isDown && change.hasCtrl && change.button.code == SDL_SCANCODE_V && wantsText())
        return session_.send(input_.focus(), Input::ofText(clipboardText()));
    if (!control || (change.isDown && change.button.types() && wantsText())) return;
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
        case Command::Menu:
            // What is offered at the end then comes up again.
            if (run_.hasEnded()) return forgetEnds();
            return openPauseMenu();
        case Command::Help: return desktop_.open(controlsDialog());
        case Command::NextPhone: remindOfKeys(); return input_.focusOn(input_.focus() % session_.phoneCount() + 1);
        case Command::SlowMotion: return desktop_.notify(timeControls_.setSlowMotion(!timeControls_.isSlowMotion()));
        case Command::QuickSave: return states_.save(kQuickSlot);
        case Command::QuickLoad: return desktop_.later([this] { loadState(kQuickSlot); });
        case Command::Pause: return desktop_.notify(timeControls_.setPaused(!timeControls_.isPaused()));
        case Command::Step: desktop_.notify({}); return desktop_.notify(timeControls_.stepFrame());
        case Command::FullScreen: return desktop_.window.setFullScreen(!desktop_.window.isFullScreen());
        case Command::Screenshot: return desktop_.later("The screenshot was not saved", [this] { saveScreenshot(); });
        case Command::RecordClip: return capturePath_.empty() ? startClip("gif") : stopCapture();
        case Command::Rewind:
        case Command::FastForward: return;
    }
}

int PlayPage::idleMillis() {
    constexpr int kWhileHeld = 100;
    const bool isStill = wasHeld_ || (run_.hasEnded() && !timeControls_.isRewinding());
    return isStill ? kWhileHeld : static_cast<int>(timeControls_.idleTime().count());
}

bool PlayPage::advance() {
    applyStyle();
    const bool isHeld = (desktop_.isGameHeld() || isMenuOpen_ || inspector_.isTyping()) &&
                        !session_.network().reachesOutside() && !netplay();
    if (desktop_.hasDialog()) input_.releaseAll();
    if (std::exchange(wasHeld_, isHeld) != isHeld) timeControls_.skipLostTime();
    if (!isHeld) {
        applyQuality();
        applySoundFont();
        input_.update(timeControls_.takeJump());
        inspector_.applyCheats();
        timeControls_.advance();
        rewindPastRestart();
        followNetplay();
        playSound();
        if (!timeControls_.isPaused()) input_.rumble(desktop_.controllers);
    }
    states_.follow();
    watchForEnd();
    followCapture();
    followHints();
    const bool showsMenuBar = !desktop_.window.isFullScreen() || desktop_.isMouseAwake() || isMenuOpen_;
    const std::string hints = fmt::format("{}{}{}{}", input_.focus(), status(), banner(), showsKeys());
    const bool isRearranged =
        std::exchange(showsMenuBar_, showsMenuBar) != showsMenuBar || std::exchange(shownHints_, hints) != hints;
    const bool hasWaited = debuggerWait_.end();
    return screens_.refresh() || isRearranged || hasWaited || inspector_.hasNews();
}

void PlayPage::playSound() {
    const int volume = desktop_.preferences.volume;
    if (desktop_.speaker)
        desktop_.speaker->play(timeControls_.sound(), timeControls_.midi(),
                               static_cast<float>(volume * volume) / 10'000);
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
    const float right = display.x - (inspector_.isOpen() ? em(InspectorPane::kWidthInEms) : 0);
    stageArea_ = {0, static_cast<int>(top), static_cast<int>(std::max(1.0F, right - keypad)),
                  static_cast<int>(display.y - top)};
    if (keypad > 0)
        input_.holdOnScreen(
            drawKeypad(desktop_.gui, bindings_, focusedPhone(), {right - keypad, top}, {keypad, display.y - top}));
    inspector_.draw(focusedPhone(), showsMenuBar_ ? em(kMenuBarInEms) : top);
    isMenuOpen_ = false;
    if (showsMenuBar_) drawMenuBar();
    closesMenu_ = false;
    drawHints();
    if (!showsMenuBar_ && !desktop_.hasDialog()) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
}

}  // namespace softkey::host
