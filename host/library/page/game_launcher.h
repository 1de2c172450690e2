#pragma once

#include <future>

#include "host/desktop/desktop.h"
#include "host/library/library_entry.h"
#include "host/library/task_queue.h"

namespace softkey::host {

// Takes a game from the library into play, or to its states or its settings. Each `name` is what the player calls it.
class GameLauncher {
public:
    explicit GameLauncher(Desktop& desktop) : desktop_(desktop) {}

    static bool canContinue(const LibraryEntry& entry);
    // Asks whether to continue, if there is a state to continue from.
    void play(const EntryPointer& entry, const std::string& name);
    // Asks which MIDlet, if it has several.
    void start(const EntryPointer& entry, const std::string& name, int phones = 1);
    void continueGame(const EntryPointer& entry);
    void openStates(const EntryPointer& entry, const std::string& name);

    // The JAR may be huge, so a thread reads it, and update() then opens the dialog.
    void openSettings(const EntryPointer& entry);
    void update();
    bool isOpening() const { return opening_.valid(); }
    void forgetOpening() { opening_ = {}; }

private:
    Desktop& desktop_;
    std::future<std::shared_ptr<const Game>> opening_;
    TaskQueue reader_;
};

}  // namespace softkey::host
