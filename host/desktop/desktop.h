#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/desktop/dialog.h"
#include "host/desktop/notices.h"
#include "host/desktop/preferences.h"
#include "host/library/play_tracker.h"
#include "host/library/task_queue.h"
#include "host/window/controllers.h"
#include "host/window/gui.h"
#include "host/window/speaker.h"

namespace softkey::host {

class LibraryPage;
struct FoundPlaces;

// The program's window. It shows the library or a game, with dialogs and notices over either.
class Desktop {
public:
    using Action = std::function<void()>;

    // Throws UsageError if there is no display. Covers are taken by copies of the running program, which a test is not.
    explicit Desktop(bool takesCovers = false);
    ~Desktop();

    // Both give the exit status. runGame ends with the game, and throws if that cannot start.
    int runLibrary(const std::vector<std::string>& files);
    int runGame(const RunOptions& options);

    // Does it after this frame. A std::exception from it is shown in a dialog with this title.
    void later(std::string failureTitle, Action action);
    void later(Action action) { later("That could not be done", std::move(action)); }
    // For reading files that may be huge. `read` runs on another thread, and what it gives is then done as by later().
    void afterReading(std::string failureTitle, std::function<Action()> read);
    bool isReading() const { return !readings_.empty(); }
    void open(std::unique_ptr<Dialog> dialog);
    // As Notices::add.
    void notify(const std::string& text, Action showLog = {});
    void copyToClipboard(const std::string& text);
    // Draws the window again, for a change that no event has caused.
    void wake();
    void savePreferences();

    // These take effect after this frame. A game that is running is ended first.
    void play(const RunOptions& options);
    void showLibrary();
    void endGame();
    void quit() { isQuitting_ = true; }
    // Adds folders and games to the library, once they have been looked at. One game alone also starts.
    void addPlaces(const std::vector<std::string>& paths);
    void rescan();

    // Null in the library.
    PlayPage* game() { return game_.get(); }
    // Those of the game, while there is one.
    const Bindings& bindings() const;
    bool hasLibrary() const { return library_ != nullptr; }
    bool hasDialog() const { return !dialogs_.empty(); }
    bool isGameHeld() const { return hasDialog() && dialogs_.back()->pausesGame; }
    // Whether the mouse has moved in the last few seconds.
    bool isMouseAwake() const { return SDL_GetTicks64() < mouseSleepsAt_; }

    Window window;
    Gui gui;
    Controllers controllers;
    // Opened with the first game, so that what sound libraries print does not bury a refusal.
    std::optional<Speaker> speaker;
    Preferences preferences;

private:
    void loop();
    bool wantsText();
    void takeEvents(int waitMillis);
    void handle(const SDL_Event& event);
    void handle(const ButtonChange& change);
    void takeReadings();
    void runPending();
    void takeDropped(const std::vector<std::string>& paths);
    void keepPlaces(const FoundPlaces& found);
    void startGame(const RunOptions& options);
    void finishGame();
    void enterLibrary();
    // One frame of Dear ImGui, which draw() then shows.
    void runWidgets();
    void draw();
    void drawDialog();
    bool clicksLink(const SDL_Event& event);

    const bool takesCovers_;
    PlayTracker tracker_;
    std::unique_ptr<LibraryPage> library_;
    std::unique_ptr<PlayPage> game_;
    std::vector<std::unique_ptr<Dialog>> dialogs_;
    std::deque<std::pair<std::string, Action>> pending_;
    std::deque<std::pair<std::string, std::shared_future<Action>>> readings_;
    TaskQueue reader_;
    Notices notices_;
    std::vector<std::string> dropped_;
    // Dear ImGui needs a few frames to settle after anything happens. Otherwise nothing is drawn without cause.
    Uint64 drawsUntil_ = 0;
    Uint64 lastDrawn_ = 0;
    Uint64 mouseSleepsAt_ = 0;
    Preferences savedPreferences_;
    bool canSavePreferences_ = true;
    bool controllerNavigates_ = false;
    bool isQuitting_ = false;
    int exitStatus_ = 0;
};

}  // namespace softkey::host
