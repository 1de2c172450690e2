#include "midp/saves/saves_upkeep.h"

#include "midp/saves/files_folder.h"
#include "midp/saves/good_copies.h"
#include "midp/saves/saves_file.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

fs::path firstFreeName(const std::string& prefix) {
    std::error_code error;
    int number = 1;
    while (fs::exists(prefix + std::to_string(number), error)) ++number;
    return prefix + std::to_string(number);
}

// Whether the owner has changed.
bool noteBuild(SavesOwner& owner, const BuildTraits& build) {
    constexpr size_t kMostBuilds = 8;
    if (build.empty() || std::ranges::count(owner.builds, build) != 0) return false;
    owner.builds.insert(owner.builds.begin(), build);
    if (owner.builds.size() > kMostBuilds) owner.builds.pop_back();
    return true;
}

void keepWhatVersion1Left(const FoundSaves& found) {
    SavesContents backup{found.contents.owner};
    if (found.fileState == FoundSaves::FileState::OfVersion1)
        backup.data.stores = SavesFile(found.path, SavesFile::Mode::Read).readBackupOfVersion1();
    std::vector<std::string> leftOut;
    const bool hasFiles = takeFilesFolder(found.filesFolder().string() + ".backup", backup.data.files, leftOut);
    // Stores and files had separate backups, and going back to one left the other alone.
    if (hasFiles || !backup.data.stores.all().empty()) {
        if (!hasFiles) backup.data.files = found.contents.data.files;
        if (backup.data.stores.all().empty()) backup.data.stores = found.contents.data.stores;
        GoodCopies(found.path).keep(backup, CopyReason::Replaced);
    }
    writeSavesImage(inheritanceFile(found.path.parent_path(), found.contents.owner.name),
                    SavesFile::imageOf(found.contents));
}

void makeFile(FoundSaves& found) {
    const std::string log = found.path.string() + "-wal";
    std::error_code error;
    if (found.fileState == FoundSaves::FileState::Damaged) {
        // A copy, because without the file a kill would leave the game looking new.
        const fs::path aside = firstFreeName(found.path.string() + ".damaged-");
        if (std::error_code failure; !fs::copy_file(found.path, aside, failure)) {
            fs::remove(aside, error);
            throw SavesError(aside, failure);
        }
        fs::rename(log, aside.string() + "-wal", error);
        found.damage += "; the damaged file is now " + aside.string();
    }
    // A log that is left would be applied to the new file.
    fs::remove(log, error);
    fs::remove(found.path.string() + "-shm", error);
    writeSavesImage(found.path, SavesFile::imageOf(found.contents));
}

void updateFile(const FoundSaves& found, bool hasNewOwner) {
    SavesFile file(found.path, SavesFile::Mode::Write);
    auto transaction = file.beginWriting();
    // Another instance may have written since the search.
    SavesContents latest = file.read();
    if (found.takesFolder) {
        if (!found.isInherited) GoodCopies(found.path).keep(latest, CopyReason::Replaced);
        latest.data.files = found.contents.data.files;
    }
    latest.owner = found.contents.owner;
    if (found.takesFolder || file.version() != kSavesVersion) {
        file.replace(latest);
    } else if (hasNewOwner) {
        file.writeOwner(latest.owner);
    }
    file.commit(transaction);
}

}  // namespace

void settleSaves(FoundSaves& found, const BuildTraits& build) {
    using FileState = FoundSaves::FileState;
    const bool hasNewOwner = found.isOwn && noteBuild(found.contents.owner, build);
    if (found.isInherited) keepWhatVersion1Left(found);
    if (found.fileState == FileState::Absent || found.fileState == FileState::Damaged) {
        makeFile(found);
    } else if (hasNewOwner || found.takesFolder || found.fileState == FileState::OfVersion1) {
        updateFile(found, hasNewOwner);
    }
    if (!found.takesFolder) return;
    // If it stayed, it would undo the game's later writes at the next start.
    const fs::path taken = firstFreeName(found.filesFolder().string() + ".taken-");
    std::error_code error;
    fs::rename(found.filesFolder(), taken, error);
    if (error) throw SavesError(found.filesFolder(), error);
    found.notes.push_back("the game's files are now part of its saves; their folder is now " + taken.string());
}

}  // namespace softkey::midp
