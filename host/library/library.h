#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "base/bitmap.h"

namespace softkey::host {

struct LibraryEntry {
    static constexpr int kLargestIcon = 96;

    std::string path;
    // Its gameStamp, from before it was read.
    std::string stamp;
    std::string name;
    std::string vendor;
    // Empty if it has none.
    Bitmap icon;
    // Why it cannot be played.
    std::string problem;
    bool is3d = false;
    bool hasBluetooth = false;
    bool lacksApi = false;
    // The name, the vendor and the file's name, in lower case.
    std::u16string searchText;

    // Fills that in from the rest.
    void makeSearchable();
};

// The games in some folders, which a thread finds. Those that have not changed since an earlier scan come from a cache.
class Library {
public:
    using Entry = std::shared_ptr<const LibraryEntry>;

    explicit Library(std::string cachePath) : cachePath_(std::move(cachePath)) {}

    // Starts afresh with these folders and files.
    void scan(std::vector<std::string> places);
    // Takes in what the thread has found, and says whether there was any. It never waits for the disk.
    bool collect();
    bool isScanning() const { return isScanning_; }

    size_t size() const { return entries_.size(); }
    // What might have held games and gave none, a line each with the cause.
    const std::set<std::string>& skipped() const { return skipped_; }
    // Null if the library lacks it.
    Entry find(const std::string& path) const;
    // Those that hold every word of the query, by name; the unplayable come last.
    std::vector<Entry> search(const std::string& query) const;

private:
    void scanAll(const std::stop_token& stop, const std::vector<std::string>& places);
    void publish(Entry entry);

    const std::string cachePath_;
    std::map<std::string, Entry> entries_;
    std::set<std::string> skipped_;
    bool isScanning_ = false;
    std::mutex mutex_;
    std::vector<Entry> found_;
    std::vector<std::string> foundSkipped_;
    std::atomic<bool> isDone_ = true;
    // Last, so that it is stopped first.
    std::jthread scanner_;
};

// The samples that came with this program: beside it in a build folder, or installed.
std::string samplesFolder();
// Absolute, and with links resolved, so that one file has one name.
std::string canonicalPath(const std::string& path);

}  // namespace softkey::host
