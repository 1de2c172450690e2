#include "host/library/collection.h"

#include <algorithm>
#include <utility>

#include "host/core/titles/titles.h"

namespace softkey::host {

Collection::Collection(Setup setup) : setup_(std::move(setup)), files_(setup_.dataFolder) {
    marks_ = files_.readAll(faults_);
}

const OwnedTitle* Collection::titleOf(const std::string& path) const {
    for (const OwnedTitle& title : titles_) {
        for (const OwnedBuild& build : title.builds) {
            if (build.entry->path == path) return &title;
        }
    }
    return nullptr;
}

const Marks& Collection::marksOf(const LibraryEntry& entry) const {
    static const Marks kNone;
    const auto found = marks_.find(entry.hash());
    return found == marks_.end() ? kNone : found->second;
}

void Collection::replace(std::vector<std::vector<FoundBuild>> titles) {
    titles_.assign(titles.size(), {});
    byName_.clear();
    for (size_t index = 0; index < titles.size(); ++index) {
        OwnedTitle& title = titles_[index];
        for (FoundBuild& build : titles[index]) title.builds.push_back({std::move(build)});
        sumUp(title);
        byName_.push_back(&title);
    }
    sortTitles();
}

void Collection::noteCoverRun(const std::string& hash, const std::optional<CoverRun>& run) {
    newCoverRuns_[hash] = run;
    refreshTitlesWith(hash);
}

void Collection::setRecent(std::vector<std::string> paths) {
    if (paths == recent_) return;
    recent_ = std::move(paths);
    for (OwnedTitle& title : titles_) sumUp(title);
    sortTitles();
}

void Collection::rereadMarks(const std::string& hash) {
    writer_.finish();
    try {
        marks_[hash] = files_.read(hash);
    } catch (const std::runtime_error& error) {
        addFault(error.what());
    }
    refreshTitlesWith(hash);
}

void Collection::markTitle(const std::string& path, const Edit& edit) {
    const OwnedTitle* const title = titleOf(path);
    if (!title) return;
    // Every build is marked, so that deleting one of them loses nothing.
    for (const OwnedBuild& build : title->builds) mark(build.entry->hash(), edit);
    refreshTitlesWith(std::string(title->first().hash()));
}

void Collection::chooseBuild(const std::string& path) {
    const OwnedTitle* const title = titleOf(path);
    if (!title) return;
    const auto pathOf = [](const OwnedBuild& build) { return build.entry->path; };
    const std::string chosen = std::ranges::find(title->builds, path, pathOf)->entry->hash();
    for (const OwnedBuild& build : title->builds)
        mark(build.entry->hash(), [isIt = build.entry->hash() == chosen](Marks& marks) { marks.isChosen = isIt; });
    refreshTitlesWith(chosen);
}

void Collection::mark(const std::string& hash, const Edit& edit) {
    Marks& marks = marks_[hash];
    const Marks before = marks;
    edit(marks);
    if (marks == before) return;
    writer_.post([this, hash, edit] {
        try {
            files_.change(hash, edit);
        } catch (const std::runtime_error& error) {
            addFault(error.what());
        }
    });
}

void Collection::addFault(std::string fault) {
    const std::lock_guard lock(faultsMutex_);
    faults_.push_back(std::move(fault));
}

std::vector<std::string> Collection::takeFaults() {
    const std::lock_guard lock(faultsMutex_);
    return std::exchange(faults_, {});
}

int64_t Collection::placeInRecent(const LibraryEntry& entry) const {
    return recent_.end() - std::ranges::find(recent_, entry.path);
}

Health Collection::healthOf(const LibraryEntry& entry) const {
    if (!entry.problem.empty()) return Health::Unplayable;
    const Marks::LastRun lastRun = marksOf(entry).lastRun;
    if (lastRun != Marks::LastRun::None) return lastRun == Marks::LastRun::Worked ? Health::Works : Health::Doubtful;
    const CoverRun::Outcome outcome = entry.coverRun ? entry.coverRun->outcome : CoverRun::Outcome::Unknown;
    if (outcome == CoverRun::Outcome::Works) return Health::Works;
    // The player knows better than a guess does.
    if (placeInRecent(entry) > 0) return Health::Untried;
    return outcome == CoverRun::Outcome::Fails || entry.build.lacksApi ? Health::Doubtful : Health::Untried;
}

void Collection::rankBuilds(OwnedTitle& title) const {
    // A build that has been played has the player's states, so a better one that turns up does not take its place.
    const auto standing = [this](const OwnedBuild& build) {
        const Marks& marks = marksOf(*build.entry);
        const bool isDoubtful = build.health == Health::Doubtful;
        return std::tuple(marks.isChosen, !isDoubtful, isDoubtful ? 0 : marks.lastPlayed);
    };
    const auto originalOf = [](const OwnedBuild& build) -> const LibraryEntry& {
        return build.original ? *build.original : *build.entry;
    };
    std::ranges::stable_sort(title.builds, [&](const OwnedBuild& one, const OwnedBuild& other) {
        if (standing(one) != standing(other)) return standing(one) > standing(other);
        return isBetterBuild(originalOf(one).build, originalOf(other).build, setup_.language);
    });
}

void Collection::sumUp(OwnedTitle& title) const {
    title = {.builds = std::move(title.builds)};
    for (OwnedBuild& build : title.builds) {
        if (const auto run = newCoverRuns_.find(build.entry->hash()); run != newCoverRuns_.end()) {
            if (build.entry->coverRun != run->second) build.entry = withCoverRun(*build.entry, run->second);
            if (build.original) build.original = withCoverRun(*build.original, run->second);
        }
        const Marks& marks = marksOf(*build.entry);
        build.health = healthOf(build.original ? *build.original : *build.entry);
        if (title.ownName.empty()) title.ownName = marks.name;
        title.isFavourite |= marks.isFavourite;
        title.isHidden |= marks.isHidden;
        title.duplicates += build.original != nullptr;
        title.secondsPlayed += build.original ? 0 : marks.secondsPlayed;
        title.lastPlayed = std::max({title.lastPlayed, marks.lastPlayed, placeInRecent(*build.entry)});
    }
    if (title.builds.size() > 1) rankBuilds(title);
    title.ownSortKey = title.ownName.empty() ? "" : sortKeyOf(title.ownName);
    const std::string& path = title.first().path;
    title.isSample = path.starts_with(setup_.samplesFolder) && path[setup_.samplesFolder.size()] == '/';
}

void Collection::refreshTitlesWith(const std::string& hash) {
    const auto hasIt = [&hash](const OwnedBuild& build) { return build.entry->hash() == hash; };
    for (OwnedTitle& title : titles_) {
        if (std::ranges::any_of(title.builds, hasIt)) sumUp(title);
    }
    sortTitles();
}

void Collection::sortTitles() {
    const auto comesBefore = [](const OwnedTitle* one, const OwnedTitle* other) {
        const int order = one->sortKey().compare(other->sortKey());
        return order != 0 ? order < 0 : one < other;
    };
    if (!std::ranges::is_sorted(byName_, comesBefore)) std::ranges::sort(byName_, comesBefore);
    OwnedTitle* previous = nullptr;
    for (OwnedTitle* title : byName_) {
        title->hasNamesake = previous && previous->sortKey() == title->sortKey();
        if (title->hasNamesake) previous->hasNamesake = true;
        previous = title;
    }
    ++revision_;
}

}  // namespace softkey::host
