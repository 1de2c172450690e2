#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "host/desktop/desktop.h"
#include "host/desktop/game_controls.h"
#include "host/desktop/play/game_log.h"
#include "host/inspector/debugger_wait.h"
#include "host/inspector/inspector_pane.h"
#include "host/run/state_controls.h"
#include "host/run/time_controls.h"
#include "host/window/phone_screens.h"
#include "host/window/player_input.h"

namespace softkey::host {

// A game in the window.
class PlayPage {
public:
    // Throws what Run does.
    PlayPage(Desktop& desktop, const RunOptions& options);

    // What would start it again, with the phones that have been added.
    const RunOptions& options() const { return options_; }
    const std::string& jarPath() { return session_.phone(1).setup().game->suite.jarPath; }
    Session& session() { return session_; }
    // Null unless other PCs play too.
    netplay::Netplay* netplay() { return run_.netplay(); }
    void addPhone();
    StateControls& states() { return states_; }
    void loadState(const StateSlot& slot);
    void loadStateFrom(const std::string& path);
    // For a restart: call the first before finish(), and give what it gives to the next page. Rewinding then goes on
    // from that page's start into this one's play.
    std::vector<State> takePast();
    void inheritPast(std::vector<State> past);
    int finish();

    const Bindings& bindings() const { return bindings_; }
    // Call it too when the controls of all games have changed.
    void useControls(GameControls controls);
    // Call it when the game's settings file has been changed. One that the game cannot see applies at once.
    void noteSetting(const std::string& name, const std::optional<std::string>& value);
    void openSizes();

    void handle(const SDL_Event& event);
    // The control is null for a button that is bound to none.
    void handle(const ButtonChange& change, const Control* control);
    // Runs the phones as far as is due, and says whether there is something new to show.
    bool advance();
    int idleMillis();
    // Whether the phone that has the focus shows a text field.
    bool wantsText();
    bool isTypingInInspector() const { return inspector_.isTyping(); }
    bool isStopped() { return wasHeld_ || timeControls_.isPaused() || run_.hasEnded(); }
    // The widgets, and the phones' screens that go under them.
    void draw();
    void drawScreens() { screens_.draw(stageArea_, input_.focus()); }

private:
    static constexpr float kMenuBarInEms = 1.75F;

    // play_page.cpp
    RunOptions withNotices(RunOptions options);
    void perform(Command command, bool isDown);
    void touch(Input::Kind kind, SDL_Point point);
    void playSound();
    void openLog();
    void toggleInspector();
    bool showsLinks();
    std::string linkSummary();

    // play_picture.cpp
    void applyStyle();
    void applyQuality();
    void applySoundFont();
    GameSettings settingsOf(const Phone& phone) const;
    // What the menu bar and the keypad add to the screens.
    SDL_Point frameSize() const;
    SDL_Point windowSizeAt(int zoom);
    int largestZoom();
    void fitWindow();
    void changeSetting(const std::string& name, const std::optional<std::string>& value);

    // play_capture.cpp
    std::string newCapturePath(const char* extension);
    void saveScreenshot();
    void beginCapture(const std::string& path);
    void startClip(const char* extension);
    void startReplay();
    void followCapture();
    void stopCapture();
    std::vector<Choice> captureChoices();
    std::string captureStatus() const;

    // play_ending.cpp
    void watchForEnd();
    bool waitsAtEnd();
    // Whether the offer closes by itself, as it does once after an exit if the command line named the game. Whatever
    // started Softkey may be waiting for it.
    bool endsUnasked();
    // Lets each end be told of again.
    void forgetEnds();
    // A choice that opens another dialog, after which the offer is made again.
    Choice detour(std::string label, std::function<void()> open);
    std::vector<Choice> waysOn();
    void offerWaysOn();
    void explainCrash(Phone& phone);
    void rewindPastEnd();

    // play_rewind.cpp
    void goBackTo(Time time);
    void rewindPastRestart();

    // play_hints.cpp
    void followHints();
    void remindOfKeys();
    bool showsKeys();
    std::string softKeysWhileTyping() const;
    std::string status();
    std::string banner();
    void drawHints();

    // play_menus.cpp
    void drawMenuBar();
    void drawGameMenu();
    void drawViewMenu();
    void drawWindowSizeMenu();
    void draw3dMenu();
    void drawTimeMenu();
    void commandItem(const char* label, Command command, bool isChecked = false);
    void openPauseMenu();
    void openSettings();
    Phone& focusedPhone() { return session_.phone(input_.focus()); }

    // play_states.cpp
    void beginStates();
    void playAhead();
    void describePhonesInOptions();
    void loadWith(const std::function<bool(const StateControls::Prepare&)>& load);
    void openStates();
    void drawStatesMenu();

    // play_netplay.cpp
    void beginNetplay();
    void followNetplay();

    Desktop& desktop_;
    RunOptions options_;
    // Notices and dialogs may outlast the page.
    std::shared_ptr<GameLog> log_ = std::make_shared<GameLog>();
    Run run_;
    Session& session_;
    TimeControls timeControls_;
    StateControls states_;
    PlayerInput input_;
    PhoneScreens screens_;
    InspectorPane inspector_{desktop_, run_, [this] { return log_->lines(); }};
    DebuggerWait debuggerWait_{desktop_.window};
    GameControls controls_;
    Bindings bindings_;
    // What the player has changed since the phones started.
    std::map<std::string, std::optional<std::string>> changedSettings_;
    std::optional<std::string> triedSoundFont_;
    // Phone 1's, as they were when it started; null if it came from a state.
    std::shared_ptr<const midp::SaveData> firstSaves_;
    SDL_Rect stageArea_{};
    int quarterTurns_;
    bool wasHeld_ = false;
    bool isMenuOpen_ = false;
    bool closesMenu_ = false;
    bool showsMenuBar_ = true;
    bool isEnding_ = false;
    // In netplay an input reaches its phone only with the next step.
    Time touchedAt_ = kNever;
    uint64_t seenLoadCount_ = 0;
    // How many screens the window was last fitted to in netplay, and their size.
    std::array<int, 3> fittedLayout_{};
    std::string shownHints_;
    Uint64 showsKeysUntil_ = 0;
    bool wasTyping_ = false;
    bool wasScripted_ = false;
    // The phones whose end the player has been told of.
    std::set<int> reportedEnds_;
    bool hasOfferedWaysOn_ = false;
    bool hasCountedDown_ = false;
    // The oldest first. A rewind that has come back to `inheritedUntil_` jumps to the last of them.
    std::vector<State> pastBeforeRestart_;
    Time inheritedUntil_{0};
    Uint64 nextJumpAt_ = 0;
    // The clip or the replay that the player is recording, and since when.
    std::string capturePath_;
    Time captureBegan_{};
};

}  // namespace softkey::host
