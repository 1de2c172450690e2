#pragma once

#include <array>
#include <set>

#include "host/desktop/desktop.h"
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
    int finish();

    void handle(const SDL_Event& event);
    // The control is null for a button that is bound to none.
    void handle(const ButtonChange& change, const Control* control);
    // Runs the phones as far as is due, and says whether there is something new to show.
    bool advance();
    int idleMillis();
    // Whether the phone that has the focus shows a text field.
    bool wantsText();
    bool isStopped() { return wasHeld_ || timeControls_.isPaused() || run_.hasEnded(); }
    // The widgets, and the phones' screens that go under them.
    void draw();
    void drawScreens() { screens_.draw(stageArea_, input_.focus()); }

private:
    // play_page.cpp
    RunOptions withNotices(RunOptions options);
    void perform(Command command, bool isDown);
    void touch(Input::Kind kind, SDL_Point point);
    void playSound();
    void watchForEnd();
    void applyStyle();
    void fitWindow();
    bool showsLinks();
    std::string linkSummary();
    void saveScreenshot();

    // play_menus.cpp
    void drawMenuBar();
    void drawGameMenu();
    void drawViewMenu();
    void drawTimeMenu();
    void commandItem(const char* label, Command command, bool isChecked = false);
    void openPauseMenu();
    void openSettings();
    void changeSetting(const std::string& name, const std::string& value);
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
    void drawNetplayBanner();

    Desktop& desktop_;
    RunOptions options_;
    Run run_;
    Session& session_;
    TimeControls timeControls_;
    StateControls states_;
    PlayerInput input_;
    PhoneScreens screens_;
    SDL_Rect stageArea_{};
    int quarterTurns_;
    bool wasHeld_ = false;
    bool isMenuOpen_ = false;
    bool showsMenuBar_ = true;
    bool isEnding_ = false;
    // In netplay an input reaches its phone only with the next step.
    Time touchedAt_ = kNever;
    uint64_t seenLoadCount_ = 0;
    // How many screens the window was last fitted to in netplay, and their size.
    std::array<int, 3> fittedLayout_{};
    std::string shownLinks_;
    std::set<int> reportedCrashes_;
};

}  // namespace softkey::host
