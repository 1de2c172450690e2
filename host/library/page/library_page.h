#pragma once

#include <optional>
#include <set>

#include "host/desktop/desktop.h"
#include "host/desktop/state_preview.h"
#include "host/library/covers/cover_maker.h"
#include "host/library/page/card_rows.h"
#include "host/library/page/cover_textures.h"
#include "host/library/page/game_launcher.h"
#include "host/library/page/search_text.h"
#include "host/library/page/view_settings.h"

namespace softkey::host {

// The player's games as covers or as a list, with shelves and filters at the left and the selected game at the right.
class LibraryPage {
public:
    // Covers are taken by copies of the running program, so only Softkey itself may take them.
    LibraryPage(Desktop& desktop, bool mayTakeCovers);

    // Call it whenever the window comes to this page, with the hashes of the JARs that have been played meanwhile.
    void enter(const std::set<std::string>& played);
    // Stops taking covers, so that a game has the PC to itself.
    void leave();
    void rescan();

    void handle(const SDL_Event& event);
    void handle(const ButtonChange& change);
    // Says whether there is something new to show.
    bool update();
    // How long the window may sleep before it calls update again.
    int idleMillis() const;
    void draw();

private:
    // library_page.cpp
    bool collect();
    void keepSettings();
    // Brings the listing up to date with the collection and the query, and says whether it was behind.
    bool relist();
    void select(int index);
    // Null if there are no cards.
    const Card* selected();
    void orderCovers();
    bool lacksCover(const OwnedBuild& build) const;

    // library_input.cpp
    void handleKey(const SDL_KeyboardEvent& key);
    void handleShortcut(SDL_Keycode key);
    // False if the button does not move the selection.
    bool moveBy(Button button);
    bool repeatHeldButton();
    void moveToNextLetter(int direction);
    void turnShelf(int direction);
    void goBack();

    // library_actions.cpp
    void play();
    void openSettings();
    void openGameMenu();
    void addGameChoices(std::vector<Choice>& choices, const Card& card);
    void openCoverMenu(const EntryPointer& entry);
    void openLibraryMenu();
    void openViewDialog();
    void askForGames();
    void toggleFavourite();
    void toggleHidden();
    void rename();
    void openBuilds();
    void chooseBuild(const std::string& path);
    // It is done after this frame, since it changes the cards.
    void markTitle(const std::string& path, const Collection::Edit& edit);

    // library_frame.cpp
    void drawSidebar(ImVec2 size);
    void drawTopBar(ImVec2 at, ImVec2 size, bool hasSidebar);
    void drawSearchField(float width);
    void drawFooter(ImVec2 at, ImVec2 size);

    // library_cards.cpp
    void drawCards(ImVec2 at, ImVec2 size);
    void measureCards(float width);
    void scrollToSelection();
    // Takes the mouse's clicks, and says whether it is over the card.
    bool cardButton(int index, ImVec2 at, ImVec2 size);
    void drawGridCard(int index, ImVec2 at);
    void drawListRow(int index, ImVec2 at, float width);
    const CoverTextures::Cover& coverOf(const LibraryEntry& entry, ImVec2 size, bool isTight = false);
    void drawCover(const Card& card, ImVec2 at, ImVec2 size, bool isTight = false);
    void drawAdvice();

    // library_details.cpp
    void drawDetails(ImVec2 at, ImVec2 size);
    void drawSummary(const Card& card);
    void drawPlayButtons(const Card& card);
    void drawLeftOff(const LibraryEntry& entry);
    void drawBuilds(const Card& card);
    // Why it may not run or cannot be played, as a sentence. Empty if there is no such doubt.
    std::string explainHealth(const Card& card) const;

    Desktop& desktop_;
    const bool mayTakeCovers_;
    ViewSettings settings_;
    ViewSettings keptSettings_;
    LibraryScanner scanner_;
    Collection collection_;
    std::set<std::string> skipped_;
    bool isScanning_ = true;
    GameLauncher launcher_;

    Query query_;
    SearchText search_{query_.text};
    Listing listing_;
    CardRows rows_;
    CardRows::Measures measures_;
    ImVec2 coverSize_;
    // What the listing was made from.
    Query listedQuery_;
    std::optional<uint64_t> listedRevision_;
    CardRows::Measures listedMeasures_;

    int selected_ = 0;
    // Of the game that the player has selected, which then stays so while others arrive. Empty until then.
    std::string selectedPath_;
    bool mustShowSelection_ = false;
    // Dear ImGui scrolls a frame after it is asked to.
    bool owesFrame_ = false;
    // The cards on the screen.
    int firstShown_ = 0;
    int endShown_ = 0;
    int rowsInPage_ = 1;

    // A controller has no key repeat of its own.
    std::optional<Button> heldButton_;
    Uint64 nextRepeat_ = 0;
    bool usesController_ = false;

    // The state that the selected game would continue from. The key is its file's path and stamp.
    std::string leftOffKey_;
    std::shared_ptr<StatePreview> leftOff_;

    CoverTextures textures_;
    CoverMaker coverMaker_;
    std::set<std::string> retakes_;
    bool areCoverOrdersStale_ = true;
    int coversLeft_ = 0;
    // Last, so that it ends first.
    TaskQueue writer_;
};

}  // namespace softkey::host
