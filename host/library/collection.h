#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/library/library_scanner.h"
#include "host/library/marks.h"

namespace softkey::host {

// Whether a build works, by the player's last run of it, or else by the run that took its cover.
enum class Health { Works, Untried, Doubtful, Unplayable };

struct OwnedBuild : FoundBuild {
    Health health = Health::Untried;
};

// A game as the player sees it: its builds, and their marks taken together.
struct OwnedTitle {
    // The one to play is first, and each duplicate follows its original.
    std::vector<OwnedBuild> builds;
    // Empty unless the player has renamed it.
    std::string ownName;
    std::string ownSortKey;
    bool isFavourite = false;
    bool isHidden = false;
    bool isSample = false;
    // Another title is called the same.
    bool hasNamesake = false;
    size_t duplicates = 0;
    int64_t secondsPlayed = 0;
    // In seconds since 1970. It is 0 for never, and a small number where only the order is known.
    int64_t lastPlayed = 0;

    const LibraryEntry& first() const { return *builds.front().entry; }
    const std::string& name() const { return ownName.empty() ? first().build.name : ownName; }
    const std::string& sortKey() const { return ownName.empty() ? first().sortKey : ownSortKey; }
    size_t distinctBuilds() const { return builds.size() - duplicates; }
};

// The player's games, with their marks. It lives on the window's thread, and leaves the disk to others.
class Collection {
public:
    struct Setup {
        std::string dataFolder;
        std::string samplesFolder;
        // The player's, such as "en".
        std::string language = "en";
    };
    using Edit = std::function<void(Marks&)>;

    explicit Collection(Setup setup);

    // By name. Pointers to them are good until the next call of replace().
    const std::vector<OwnedTitle*>& titles() const { return byName_; }
    // Null if no title has a game at this path.
    const OwnedTitle* titleOf(const std::string& path) const;
    const Marks& marksOf(const LibraryEntry& entry) const;
    const MarkFiles& markFiles() const { return files_; }
    // It counts every change.
    uint64_t revision() const { return revision_; }

    void replace(std::vector<std::vector<FoundBuild>> titles);
    // Nothing makes the game untried again.
    void noteCoverRun(const std::string& hash, const std::optional<CoverRun>& run);
    // The paths of the games last played, the latest first. Release 0.2.0 kept only these.
    void setRecent(std::vector<std::string> paths);
    // For marks that a game's run has changed on the disk.
    void rereadMarks(const std::string& hash);

    // These take effect at once, and reach the disk soon. Each is given the path of any build.
    void markTitle(const std::string& path, const Edit& edit);
    void chooseBuild(const std::string& path);

    // Why marks could not be read or written, since the last call.
    std::vector<std::string> takeFaults();

private:
    void mark(const std::string& hash, const Edit& edit);
    void addFault(std::string fault);
    Health healthOf(const LibraryEntry& entry) const;
    int64_t placeInRecent(const LibraryEntry& entry) const;
    void rankBuilds(OwnedTitle& title) const;
    void sumUp(OwnedTitle& title) const;
    void refreshTitlesWith(const std::string& hash);
    void sortTitles();

    const Setup setup_;
    const MarkFiles files_;
    std::unordered_map<std::string, Marks> marks_;
    // Those that a scan may not have seen yet.
    std::unordered_map<std::string, std::optional<CoverRun>> newCoverRuns_;
    std::vector<std::string> recent_;
    std::vector<OwnedTitle> titles_;
    std::vector<OwnedTitle*> byName_;
    uint64_t revision_ = 0;
    std::mutex faultsMutex_;
    std::vector<std::string> faults_;
    // Last, so that it ends first.
    TaskQueue writer_;
};

}  // namespace softkey::host
