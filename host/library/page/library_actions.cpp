// The part of a LibraryPage that carries out what the player chooses, and makes its menus.
#include <fmt/core.h>

#include "host/library/page/library_dialogs.h"
#include "host/library/page/library_page.h"

namespace softkey::host {

void LibraryPage::play() {
    const Card* const card = selected();
    if (!card) return;
    select(selected_);
    launcher_.play(card->build->entry, card->title->name());
}

void LibraryPage::openSettings() {
    if (const Card* const card = selected()) launcher_.openSettings(card->build->entry);
}

void LibraryPage::askForGames() {
    desktop_.open(fileDialog("Add games", FilePurpose::Games, "",
                             [&desktop = desktop_](const std::string& path) { desktop.addPlaces({path}); }));
}

void LibraryPage::openViewDialog() {
    desktop_.open(viewDialog(query_, settings_, usesController_));
}

void LibraryPage::openGameMenu() {
    const Card* const card = selected();
    if (!card) return openLibraryMenu();
    // The choices are for this card, whatever the scan finds meanwhile.
    select(selected_);
    std::vector<Choice> choices;
    if (card->entry().problem.empty()) addGameChoices(choices, *card);
    choices.push_back({"Rename…", [this] { rename(); }, "F2"});
    choices.push_back({card->title->isHidden ? "Stop hiding" : "Hide", [this] { toggleHidden(); }, "Ctrl+H"});
    choices.push_back(inNewGroup({"The library…", [this] { openLibraryMenu(); }}));
    desktop_.open(menuDialog(card->title->name(), choices));
}

void LibraryPage::addGameChoices(std::vector<Choice>& choices, const Card& card) {
    const EntryPointer entry = card.build->entry;
    const std::string name = card.title->name();
    if (GameLauncher::canContinue(*entry))
        choices.push_back({"Continue", [this, entry] { launcher_.continueGame(entry); }});
    choices.push_back(
        {choices.empty() ? "Play" : "Start again", [this, entry, name] { launcher_.start(entry, name); }});
    choices.push_back({"Play on two phones", [this, entry, name] { launcher_.start(entry, name, 2); }});
    choices.push_back(inNewGroup({"States…", [this, entry, name] { launcher_.openStates(entry, name); }}));
    if (card.title->builds.size() > 1) choices.push_back({"Builds…", [this] { openBuilds(); }, "Ctrl+B"});
    choices.push_back({"Settings and saves…", [this, entry] { launcher_.openSettings(entry); }, "Ctrl+,"});
    choices.push_back(inNewGroup({card.title->isFavourite ? "Remove from favourites" : "Add to favourites",
                                  [this] { toggleFavourite(); }, "Ctrl+D"}));
    choices.push_back({"Cover…", [this, entry] { openCoverMenu(entry); }});
}

void LibraryPage::openCoverMenu(const EntryPointer& entry) {
    const auto keepTitleScreen = [this, entry](bool keeps) {
        collection_.markTitle(entry->path, [keeps](Marks& marks) { marks.keepsTitleScreen = keeps; });
        textures_.refresh(entry->hash());
    };
    const auto retake = [this, entry, keepTitleScreen] {
        keepTitleScreen(true);
        retakes_.insert(entry->hash());
        collection_.noteCoverRun(entry->hash(), std::nullopt);
    };
    desktop_.open(menuDialog("Cover", {{"My latest picture", [keepTitleScreen] { keepTitleScreen(false); }},
                                       {"Always the title screen", [keepTitleScreen] { keepTitleScreen(true); }},
                                       {"Take the title screen again", retake}}));
}

void LibraryPage::openLibraryMenu() {
    std::vector<Choice> choices{{"Find and sort…", [this] { openViewDialog(); }, "Ctrl+E"},
                                {"Add games…", [this] { askForGames(); }, "Ctrl+O"},
                                {"Folders…", [this] { desktop_.open(placesDialog()); }},
                                {"Controls…", [this] { desktop_.open(controlsDialog()); }},
                                {"Picture and sound…", [this] { desktop_.open(preferencesDialog()); }}};
    if (!skipped_.empty()) choices.push_back({"Skipped files…", [this] { desktop_.open(skippedDialog(skipped_)); }});
    choices.push_back(inNewGroup({"Quit", [this] { desktop_.quit(); }}));
    desktop_.open(menuDialog("The library", choices));
}

void LibraryPage::markTitle(const std::string& path, const Collection::Edit& edit) {
    select(selected_);
    desktop_.later([this, path, edit] {
        collection_.markTitle(path, edit);
        mustShowSelection_ = true;
    });
}

void LibraryPage::toggleFavourite() {
    if (const Card* const card = selected())
        markTitle(card->entry().path, [is = !card->title->isFavourite](Marks& marks) { marks.isFavourite = is; });
}

void LibraryPage::toggleHidden() {
    const Card* const card = selected();
    if (!card) return;
    const bool hides = !card->title->isHidden;
    desktop_.notify(fmt::format("{} is {}", card->title->name(), hides ? "on the shelf Hidden" : "back in All games"));
    markTitle(card->entry().path, [hides](Marks& marks) { marks.isHidden = hides; });
}

void LibraryPage::rename() {
    const Card* const card = selected();
    if (!card) return;
    select(selected_);
    const std::string own = card->title->first().build.name;
    const auto take = [this, own, path = card->entry().path](const std::string& name) {
        markTitle(path, [name = name == own ? "" : name](Marks& marks) { marks.name = name; });
    };
    desktop_.open(textDialog("Rename", card->title->name(), own, usesController_, take));
}

void LibraryPage::openBuilds() {
    const Card* const card = selected();
    if (!card) return;
    select(selected_);
    desktop_.open(
        buildsDialog(collection_, card->entry().path, [this](const std::string& path) { chooseBuild(path); }));
}

void LibraryPage::chooseBuild(const std::string& path) {
    select(selected_);
    desktop_.later([this, path] {
        collection_.chooseBuild(path);
        // A search or a filter may ask for another build, and must not seem to overrule the choice.
        const Card* const card = selected();
        if (!card || card->entry().hash() == card->title->first().hash()) return;
        query_.text.clear();
        query_.filters = {};
    });
}

}  // namespace softkey::host
