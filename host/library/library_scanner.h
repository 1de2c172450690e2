#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "host/library/library_cache.h"
#include "host/library/task_queue.h"

namespace softkey::host {

struct FoundBuild {
    EntryPointer entry;
    // The game whose bytes it has, if it is a duplicate.
    EntryPointer original;
};

struct ScanResult {
    // The builds of each.
    std::vector<std::vector<FoundBuild>> titles;
    // What might have held games and gave none, a line each with the cause.
    std::set<std::string> skipped;
};

// Finds the games in some folders, on a thread. What an earlier scan found is given at once, and then put right.
class LibraryScanner {
public:
    explicit LibraryScanner(const std::string& cacheFolder);
    ~LibraryScanner() { stop_.request_stop(); }

    // Starts afresh with these folders and files.
    void scan(std::vector<std::string> places);
    // All that is known now, if that has changed since the last call. It never waits for the disk.
    std::optional<ScanResult> collect();
    // Once this is false, collect() has the final findings.
    bool isScanning() const { return unfinishedScans_ > 0; }

private:
    void scanAll(const std::stop_token& stop, const std::vector<std::string>& places);
    void keep(EntryPointer entry);
    void publishIfDue();
    void publish();

    const std::string cachePath_;
    const CoverFiles covers_;
    std::stop_source stop_;
    std::atomic<int> unfinishedScans_ = 0;
    std::mutex mutex_;
    std::optional<ScanResult> findings_;

    // Only the thread uses these.
    EntriesByPath entries_;
    std::set<std::string> skipped_;
    bool hasNews_ = false;
    bool isCacheStale_ = false;
    std::chrono::steady_clock::time_point nextPublication_;

    // Last, so that it ends first.
    TaskQueue thread_;
};

}  // namespace softkey::host
