#include "host/library/page/game_launcher.h"

#include "host/core/fitting/fitting.h"
#include "host/core/settings/folders.h"
#include "host/desktop/widgets.h"
#include "host/run/state_slots.h"

namespace softkey::host {
namespace {

StateSlots slotsOf(const LibraryEntry& entry) {
    return {dataFolder(), {entry.hash()}};
}

}  // namespace

std::string GameLauncher::continuePath(const LibraryEntry& entry) {
    return slotsOf(entry).path(kContinueSlot);
}

bool GameLauncher::canContinue(const LibraryEntry& entry) {
    return slotsOf(entry).isFilled(kContinueSlot);
}

void GameLauncher::play(const EntryPointer& entry, const std::string& name) {
    if (!canContinue(*entry)) return start(entry, name);
    desktop_.open(menuDialog(name, {{"Continue", [this, entry] { continueGame(entry); }},
                                    {"Start again", [this, entry, name] { start(entry, name); }},
                                    {"States…", [this, entry, name] { openStates(entry, name); }}}));
}

void GameLauncher::start(const EntryPointer& entry, const std::string& name, int phones) {
    if (entry->midletNames.size() < 2) return desktop_.play({.games = {entry->path}, .phones = phones});
    std::vector<Choice> choices;
    for (const std::string& midlet : entry->midletNames) {
        const RunOptions options{
            .games = {entry->path}, .phones = phones, .midlets = {static_cast<int>(choices.size()) + 1}};
        choices.push_back({literalLabel(midlet), [this, options] { desktop_.play(options); }});
    }
    desktop_.open(menuDialog(name, choices));
}

void GameLauncher::continueGame(const EntryPointer& entry) {
    desktop_.play({.games = {entry->path}, .loadState = continuePath(*entry)});
}

void GameLauncher::openStates(const EntryPointer& entry, const std::string& name) {
    desktop_.open(statesDialog(name, slotsOf(*entry), entry->path));
}

void GameLauncher::openSettings(const EntryPointer& entry) {
    desktop_.afterReading("This game's settings could not be read", [&desktop = desktop_, path = entry->path] {
        return [&desktop, game = fitGameIfCached(openGame(path), {}, 1)] {
            // The player may have gone on to something else meanwhile.
            if (!desktop.game() && !desktop.hasDialog()) desktop.open(gameSettingsDialog(game));
        };
    });
}

}  // namespace softkey::host
