#pragma once

#include "host/desktop/desktop.h"
#include "host/library/library_entry.h"

namespace softkey::host {

// Takes a game from the library into play, or to its states or its settings. Each `name` is what the player calls it.
class GameLauncher {
public:
    explicit GameLauncher(Desktop& desktop) : desktop_(desktop) {}

    // Of the state that the game was left in, if there is one.
    static std::string continuePath(const LibraryEntry& entry);
    static bool canContinue(const LibraryEntry& entry);
    // Asks whether to continue, if there is a state to continue from.
    void play(const EntryPointer& entry, const std::string& name);
    // Asks which MIDlet, if it has several.
    void start(const EntryPointer& entry, const std::string& name, int phones = 1);
    void continueGame(const EntryPointer& entry);
    void openStates(const EntryPointer& entry, const std::string& name);
    void openSettings(const EntryPointer& entry);

private:
    Desktop& desktop_;
};

}  // namespace softkey::host
