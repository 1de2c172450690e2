#pragma once

#include <functional>
#include <optional>
#include <set>

#include "midp/saves/good_copies.h"
#include "midp/saves/saves_file.h"
#include "midp/saves/saves_search.h"

namespace softkey::midp {

// A game replaces a save in several steps: it deletes or empties the old one, and then writes the new. The first steps
// are held back in memory, so that the disk goes from the old save to the new in one.
struct HeldChange {
    // One that the game never finishes is written once it has been left alone for a while, or has grown old.
    static constexpr Time kQuiet = std::chrono::seconds(3);
    static constexpr Time kOldest = std::chrono::seconds(30);

    Time first;
    Time due;
};

// A suite's saves as the guest sees them. Checkpoints copy this.
struct SuiteSaves {
    // For saves that came with a state, and follow from nothing that is on this disk.
    static constexpr uint64_t kForeignRevision = UINT64_MAX;

    SaveData data;
    // Names the state of the disk that `data` follows from, among all that the suite has had in this run.
    uint64_t revision = 0;
    // Stores that were deleted, and have no record yet if they were made again.
    std::map<std::u16string, HeldChange, std::less<>> heldStores;
    // By path in lower case.
    std::map<std::string, HeldChange> heldFiles;
};

// Keeps a suite's file in step with its SuiteSaves, and makes its good copies. It is outside the guest, so it can tell
// when a restore has turned the saves back: the next write then replaces the whole file, whose newer saves join the
// good copies. Faults are SavesErrors, which leave the file as it was.
class SavesDisk {
public:
    using Plan = std::function<StoreChange(const Stores&)>;

    // Reads the saves, and if the disk allows, mends or upgrades their file. With an empty folder nothing is read or
    // written.
    SavesDisk(std::filesystem::path folder, SavesKey key);

    const FoundSaves& found() const { return found_; }
    SuiteSaves initial() const { return {found_.contents.data}; }

    // Takes in what other instances of the game have written.
    void refresh(SuiteSaves& state);
    // Makes the change that `plan` works out from the latest stores. `plan` may throw to refuse.
    void changeStore(SuiteSaves& state, const Plan& plan, Time now);
    // Notes that the state's file or directory at this path has changed.
    void holdFile(SuiteSaves& state, std::string_view path, Time now);
    // Writes these files or directories in one step, with the changes that are held above and below them.
    void saveFiles(SuiteSaves& state, const std::vector<std::string>& paths, Time now);
    // Writes the held changes that are due by then.
    void saveDue(SuiteSaves& state, Time now);
    // Writes every held change, and keeps this run's good copy.
    void finish(SuiteSaves& state, Time now);
    // Puts other saves in the place of those on disk, which join the good copies.
    void replace(const SaveData& data);
    // These two are for a SavesKeeper, in the place of all the above. What is overwritten joins the good copies if that
    // is asked for, or if another instance wrote it.
    void overwrite(const SaveData& data, bool keepsCopy);
    void keepCopyOfWrites();

private:
    struct Selection {
        std::set<std::u16string> stores;
        std::set<std::string> files;
    };

    void open();
    void overwriteIn(SavesFile& file, const SaveData& data, bool keepsCopy);
    void startAfresh();
    // If the work finds the file damaged, it is done again on a mended one.
    void withWholeFile(const std::function<void(SavesFile&)>& work);
    void readIfChanged(SavesFile& file, SuiteSaves& state);
    void write(SuiteSaves& state, const Selection& held, const Plan& plan, Time now);
    void writeTo(SavesFile& file, SuiteSaves& state, const Selection& held, const Plan& plan, Time now);
    void writeHeld(SavesFile& file, const SuiteSaves& state, const Selection& held) const;
    void keepBeforeDeleting(SavesFile& file, Time now);
    void keepCopyOfRun(const SavesContents& contents);

    std::filesystem::path folder_;
    SavesKey key_;
    FoundSaves found_;
    std::optional<SavesFile> file_;
    std::filesystem::path path_;
    uint64_t revisionOnDisk_ = 0;
    // What a changed file is compared with.
    FileTree::Map filesOnDisk_;
    bool hasWritten_ = false;
    std::filesystem::path copyOfRun_;
    std::optional<Time> copiedBeforeDeletingAt_;
};

}  // namespace softkey::midp
