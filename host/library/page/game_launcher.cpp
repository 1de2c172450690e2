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
    desktop_.play({.games = {entry->path}, .loadState = slotsOf(*entry).path(kContinueSlot)});
}

void GameLauncher::openStates(const EntryPointer& entry, const std::string& name) {
    desktop_.open(statesDialog(name, slotsOf(*entry), entry->path));
}

void GameLauncher::openSettings(const EntryPointer& entry) {
    const auto task = std::make_shared<std::packaged_task<std::shared_ptr<const Game>()>>(
        [path = entry->path] { return fitGameIfCached(openGame(path), {}, 1); });
    opening_ = task->get_future();
    reader_.post([task] { (*task)(); });
}

void GameLauncher::update() {
    if (!opening_.valid() || opening_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    desktop_.later("This game's settings could not be read",
                   [this, game = opening_.share()] { desktop_.open(gameSettingsDialog(game.get())); });
}

}  // namespace softkey::host
