#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "host/core/settings/game.h"
#include "host/run/run_options.h"
#include "host/window/controllers.h"

namespace softkey::host {

class Desktop;
class PlayPage;
class Session;
class StateSlots;
struct PhoneSetup;

// A modal panel over the library or a game. Escape, or a controller's B, closes it.
class Dialog {
public:
    Dialog(std::string title, float widthInEms) : title(std::move(title)), widthInEms(widthInEms) {}
    virtual ~Dialog() = default;

    void draw(Desktop& desktop);
    // The size that would show all of it, as far as the last frame has told.
    SDL_Point wantedWindow() const;
    // Whether it has changed by itself, and should be drawn again.
    virtual bool hasNews() { return false; }
    // While it says so, every key and button goes to capture() and to nothing else.
    virtual bool isCapturing() const { return false; }
    virtual void capture(Desktop& /*desktop*/, Button /*button*/) {}

    const std::string title;
    const float widthInEms;
    // For a body that fills whatever height there is.
    float leastHeightInEms = 0;
    bool pausesGame = true;
    bool isClosed = false;
    // A drop-down list is open, and Escape is for that.
    bool hasOpenList = false;

private:
    // The part under the title, which scrolls when the window is small, and the row of buttons under that.
    virtual void drawBody(Desktop& desktop) = 0;
    virtual void drawButtons(Desktop& desktop);

    float heightAroundBody() const;

    float bodyHeight_ = 1;
    float buttonsHeight_ = 0;
};

// Gives the last widget the focus as its dialog appears, and shows it at once, so that Enter or A takes it.
void focusByDefault();

struct Choice {
    std::string label;
    // It runs after the dialog has closed. It may be empty.
    std::function<void()> action;
    // The key that does the same, for a menu to show.
    std::string shortcut;
    // It begins another row of a message's buttons, or follows a line in a menu.
    bool beginsGroup = false;
    // A message that nobody answers takes it after a few seconds, which its button counts down.
    bool isTakenUnasked = false;
};

inline Choice inNewGroup(Choice choice) {
    choice.beginsGroup = true;
    return choice;
}

// What happened, details in small print, and what to try. The first choice is the default.
std::unique_ptr<Dialog> messageDialog(std::string title, std::string text, std::string details = "",
                                      std::string advice = "", std::vector<Choice> choices = {{"OK"}});
// A column of choices, for a controller as much as for the mouse.
std::unique_ptr<Dialog> menuDialog(std::string title, std::vector<Choice> choices);

enum class FilePurpose { Games, Open, Save, Import, Replay };
// For Games and Import, a folder will do as well as a file. For Save, `name` is the name to suggest, and for
// Replay the folder to begin in.
std::unique_ptr<Dialog> fileDialog(std::string title, FilePurpose purpose, const std::string& name,
                                   std::function<void(const std::string& path)> take);

// Over a game, or given one, it can change that game's own controls too.
std::unique_ptr<Dialog> controlsDialog(std::shared_ptr<const Game> game = nullptr);
// The picture and the sound of all games.
std::unique_ptr<Dialog> preferencesDialog();
std::unique_ptr<Dialog> logDialog(std::vector<std::string> lines);
std::unique_ptr<Dialog> placesDialog();
// Throws if the game's settings file has a fault.
std::unique_ptr<Dialog> gameSettingsDialog(std::shared_ptr<const Game> game);
// Throws if the saves are of a later release.
std::unique_ptr<Dialog> savesDialog(const PhoneSetup& phone);
std::unique_ptr<Dialog> statesDialog(const std::string& gameName, const StateSlots& slots, const std::string& gamePath);
std::unique_ptr<Dialog> multiplayerDialog();
// A few words on what a phone's Bluetooth is doing.
std::string describeRadio(Session& session, int number);

}  // namespace softkey::host
