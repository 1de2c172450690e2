#pragma once

#include <map>

#include "host/desktop/desktop.h"
#include "host/desktop/state_preview.h"
#include "host/library/library.h"
#include "host/run/state_slots.h"

namespace softkey::host {

// The games as a grid of cards, with the chosen one described beside it.
class LibraryPage {
public:
    explicit LibraryPage(Desktop& desktop);

    // Call it whenever the window comes to this page.
    void enter();
    void rescan();

    void handle(const SDL_Event& event);
    void handle(const ButtonChange& change, const Control* control);
    // Says whether there is something new to show.
    bool update();
    void draw();

private:
    struct Icon {
        Texture texture;
        int lastFrame = 0;
    };

    // library_page.cpp
    void arrange();
    void select(int index);
    void moveSelection(int columns, int rows);
    // Asks whether to continue, if the game has a state to continue from.
    void play();
    void start(int phones);
    void continueGame();
    void openStates();
    // Nothing if the selected game cannot be opened.
    std::optional<StateSlots> selectedSlots();
    bool canContinue();
    void describeSelected();
    void openSettings();
    void openGameMenu();
    void askForGames();
    Library::Entry selected() const { return selected_ < std::ssize(cards_) ? cards_[selected_] : nullptr; }

    // library_view.cpp
    void drawHeader(ImVec2 size);
    void drawGrid(ImVec2 at, ImVec2 size);
    void drawSection(const std::string& heading, int first, int end);
    void drawCard(int index, ImVec2 at, ImVec2 size);
    void drawIcon(const LibraryEntry& entry, ImVec2 at, float side);
    void drawDetails(ImVec2 at, ImVec2 size);
    void drawPlayButtons(const LibraryEntry& entry);
    void drawFooter(ImVec2 at, ImVec2 size);

    Desktop& desktop_;
    Library library_;
    std::string query_;
    std::string arrangedQuery_;
    Uint64 nextCollection_ = 0;
    // The recently played come first, and again among the rest.
    std::vector<Library::Entry> cards_;
    int recentCount_ = 0;
    int columns_ = 1;
    int selected_ = 0;
    // The player chose this card, so it stays chosen while others arrive.
    bool isSelectionPinned_ = false;
    bool mustShowSelection_ = false;
    // The selected game, opened when it is first described. Null if it cannot be.
    std::shared_ptr<const Game> described_;
    std::string describedPath_;
    // Of its state to continue from, once that has been drawn.
    std::optional<StatePreview> leftOff_;
    std::map<std::string, Icon> icons_;
};

}  // namespace softkey::host
