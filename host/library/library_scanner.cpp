#include "host/library/library_scanner.h"

#include <algorithm>
#include <filesystem>
#include <unordered_set>
#include <utility>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/priority.h"
#include "base/text.h"
#include "host/core/titles/titles.h"
#include "host/library/places.h"
#include "host/run/terminal.h"
#include "midp/suite/scan.h"
#include "midp/suite/suite_files.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {

LibraryScanner::LibraryScanner(const std::string& cacheFolder)
    : cachePath_(cacheFolder + "/library.cache"), covers_(cacheFolder) {
    thread_.post([this] {
        entries_ = loadLibraryCache(cachePath_);
        if (!entries_.empty()) publish();
        // The player waited for that. The rest may go on beside a game.
        lowerThreadPriority();
    });
}

void LibraryScanner::scan(std::vector<std::string> places) {
    std::exchange(stop_, {}).request_stop();
    ++unfinishedScans_;
    thread_.post([this, stop = stop_.get_token(), places = std::move(places)] {
        try {
            scanAll(stop, places);
            if (std::exchange(isCacheStale_, false)) saveLibraryCache(cachePath_, entries_);
        } catch (const std::exception& error) {
            tell(error.what());
        }
        --unfinishedScans_;
    });
}

void LibraryScanner::scanAll(const std::stop_token& stop, const std::vector<std::string>& places) {
    constexpr size_t kLongestLine = 4096;
    std::unordered_set<std::string> seen;
    std::set<std::string> skippedNow;
    // Of the game that the scan is at.
    std::string path;
    std::string stamp;
    const auto isUnknown = [&](const std::string& game) {
        path = canonicalPath(game);
        if (seen.contains(path)) return false;
        stamp = gameStamp(path);
        const auto known = entries_.find(path);
        if (known == entries_.end() || known->second->stamp != stamp) return true;
        seen.insert(path);
        keep(known->second);
        return false;
    };
    const auto found = [&](const std::string& /*game*/, const midp::Suite& suite) {
        seen.insert(path);
        keep(playableEntry(path, stamp, suite));
    };
    const auto refused = [&](const std::string& /*game*/, const std::string& cause) {
        seen.insert(path);
        keep(unplayableEntry(path, cause));
    };
    const auto skipped = [&](const std::string& file, const std::string& cause) {
        skippedNow.insert(excerpt(midp::readableText(file) + ": " + cause, kLongestLine));
    };
    for (const std::string& place : places) {
        // A game or a folder that has since been removed is no news.
        if (std::error_code error; !std::filesystem::exists(toPath(midp::fileOnDisk(place)), error)) continue;
        midp::scanForGames(place,
                           {.stop = stop, .wants = isUnknown, .found = found, .refused = refused, .skipped = skipped});
    }
    if (stop.stop_requested()) return;
    const bool hasLostAny = std::erase_if(entries_, [&](const auto& each) { return !seen.contains(each.first); }) > 0;
    isCacheStale_ |= hasLostAny;
    if (std::exchange(skipped_, skippedNow) != skippedNow || hasLostAny || hasNews_) publish();
}

void LibraryScanner::keep(EntryPointer entry) {
    if (!entry->coverRun) {
        if (const std::optional<CoverRun> run = covers_.readRun(entry->hash())) entry = withCoverRun(*entry, run);
    }
    EntryPointer& kept = entries_[entry->path];
    if (kept != entry) {
        isCacheStale_ |= entry->problem.empty() || (kept && kept->problem.empty());
        hasNews_ = true;
        kept = std::move(entry);
    }
    publishIfDue();
}

void LibraryScanner::publishIfDue() {
    if (hasNews_ && std::chrono::steady_clock::now() >= nextPublication_) publish();
}

void LibraryScanner::publish() {
    const auto began = std::chrono::steady_clock::now();
    std::vector<EntryPointer> entries;
    entries.reserve(entries_.size());
    for (const auto& each : entries_) entries.push_back(each.second);
    // The earliest of equal JARs counts as the original, and a copy usually has the longer name.
    std::ranges::stable_sort(entries, {}, [](const EntryPointer& entry) { return entry->path.size(); });
    std::vector<const Build*> builds;
    builds.reserve(entries.size());
    for (const EntryPointer& entry : entries) builds.push_back(&entry->build);
    ScanResult findings{.skipped = skipped_};
    for (const Title& title : groupTitles(builds)) {
        std::vector<FoundBuild>& found = findings.titles.emplace_back();
        for (const Title::Member& member : title.members)
            found.push_back({entries[member.index], member.isDuplicate() ? entries[member.original] : nullptr});
    }
    hasNews_ = false;
    // A long first scan must not spend more than a small part of its time here.
    const auto now = std::chrono::steady_clock::now();
    nextPublication_ = now + std::chrono::milliseconds(200) + 10 * (now - began);
    std::optional<ScanResult> uncollected = std::move(findings);
    const std::lock_guard lock(mutex_);
    findings_.swap(uncollected);
}

std::optional<ScanResult> LibraryScanner::collect() {
    const std::lock_guard lock(mutex_);
    return std::exchange(findings_, std::nullopt);
}

}  // namespace softkey::host
