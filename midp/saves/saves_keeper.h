#pragma once

#include "midp/saves/saves_disk.h"

namespace softkey::midp {

// Writes the saves of a phone whose time may yet be taken back, as in netplay or under a front end's run-ahead. The
// phone starts from latest() and keeps its saves in memory. The caller notes them with each checkpoint, and commits
// those of a moment that will stand. Faults are SavesErrors, which leave the file as it was.
class SavesKeeper {
public:
    // With an empty folder the saves start empty, and nothing is written.
    SavesKeeper(std::filesystem::path folder, SavesKey key);

    // Lines for the player on how the saves were found, such as that they were damaged.
    std::vector<std::string> findings() const;
    // What was last committed, or else found on the disk.
    const SaveData& latest() const { return latest_; }

    // Call it often, changed or not. A change that may be half of a save waits, as HeldChange describes.
    void commit(const SaveData& data, Time now);
    // After a jump in time. The disk is left alone until the game next saves, and then joins the good copies.
    void turnBack(const SaveData& data);
    // Makes the next write keep what it replaces among the good copies.
    void keepCopyBeforeWriting() { keepsCopy_ = true; }
    // Writes what is still waiting, and keeps this run's good copy.
    void finish();

private:
    void write();

    SavesDisk disk_;
    SaveData latest_;
    // What `latest_` was when nothing last waited.
    SaveData settled_;
    std::optional<HeldChange> waiting_;
    Time nextWrite_{0};
    bool keepsCopy_ = false;
};

}  // namespace softkey::midp
