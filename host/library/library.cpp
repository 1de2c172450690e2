#include "host/library/library.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include <climits>
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/settings/game.h"
#include "host/library/library_cache.h"
#include "midp/codecs/image_codec.h"
#include "midp/suite/scan.h"
#include "midp/suite/suite_files.h"
#include "midp/suite/survey.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

// For Latin, Greek and Cyrillic, whatever the user's locale.
std::u16string folded(const std::string& text) {
    std::u16string units = toUtf16(text);
    for (char16_t& c : units) {
        const auto isIn = [c](char16_t first, char16_t last) { return c >= first && c <= last; };
        if (isIn(u'A', u'Z') || isIn(u'À', u'Þ') || isIn(u'Α', u'Ω') || isIn(u'А', u'Я')) {
            c += 0x20;
        } else if (isIn(u'Ѐ', u'Џ')) {
            c += 0x50;
        }
    }
    return units;
}

Bitmap iconOf(const midp::Suite& suite) {
    constexpr int kLargestDecoded = 1024;
    const Bytes file = suite.readIcon().value_or(Bytes{});
    const std::optional<midp::ImageHeader> header = midp::readImageHeader(file);
    if (!header || std::max(header->width, header->height) > kLargestDecoded) return {};
    try {
        const Bitmap whole = midp::decodeImage(file).bitmap;
        const int step = (std::max(whole.width, whole.height) - 1) / LibraryEntry::kLargestIcon + 1;
        Bitmap icon(whole.width / step, whole.height / step);
        for (int y = 0; y < icon.height; ++y) {
            for (int x = 0; x < icon.width; ++x) icon.at(x, y) = whole.at(x * step, y * step);
        }
        return icon;
    } catch (const midp::ImageError&) {
        return {};
    }
}

std::string fileNameOf(const std::string& path) {
    return midp::readableText(pathText(toPath(path).stem()));
}

Library::Entry finished(LibraryEntry entry) {
    entry.makeSearchable();
    return std::make_shared<const LibraryEntry>(std::move(entry));
}

Library::Entry playableEntry(LibraryEntry entry, const midp::Suite& suite) {
    entry.name = excerpt(suite.name());
    entry.vendor = excerpt(suite.vendor());
    entry.icon = iconOf(suite);
    for (const midp::ApiUse& api : midp::surveyApis(*suite.jar)) {
        entry.is3d |= api.name == midp::kM3gApi;
        entry.hasBluetooth |= api.name == midp::kBluetoothApi;
        entry.lacksApi |= !api.missing.empty();
    }
    return finished(std::move(entry));
}

}  // namespace

void LibraryEntry::makeSearchable() {
    searchText = folded(name + "\n" + vendor + "\n" + fileNameOf(path) + (is3d ? "\n3d" : "") +
                        (hasBluetooth ? "\nbluetooth" : ""));
}

void Library::scan(std::vector<std::string> places) {
    scanner_ = {};
    entries_.clear();
    found_.clear();
    skipped_.clear();
    foundSkipped_.clear();
    isScanning_ = true;
    isDone_ = false;
    scanner_ = std::jthread([this, places = std::move(places)](const std::stop_token& stop) { scanAll(stop, places); });
}

void Library::scanAll(const std::stop_token& stop, const std::vector<std::string>& places) {
    LibraryCache cache(cachePath_);
    std::set<std::string> paths;
    const auto add = [&](const Entry& entry) {
        paths.insert(entry->path);
        publish(entry);
    };
    // The game that the scan is at.
    LibraryEntry next;
    const auto isUnknown = [&](const std::string& game) {
        const std::string path = canonicalPath(game);
        if (paths.contains(path)) return false;
        next = {path, gameStamp(path), fileNameOf(path)};
        const Entry known = cache.find(path, next.stamp);
        if (known) add(known);
        return !known;
    };
    const auto found = [&](const std::string& /*game*/, const midp::Suite& suite) {
        const Entry entry = playableEntry(next, suite);
        cache.add(entry);
        add(entry);
    };
    // A problem is not cached, as it may pass with no change to the file, as when its permissions are put right.
    const auto refused = [&](const std::string& game, const std::string& cause) {
        next.problem = excerpt(game + ": " + cause, PATH_MAX);
        add(finished(next));
    };
    const auto skipped = [this](const std::string& path, const std::string& cause) {
        const std::lock_guard lock(mutex_);
        foundSkipped_.push_back(excerpt(midp::readableText(path) + ": " + cause, PATH_MAX));
    };
    for (const std::string& place : places) {
        // A game or a folder that has since been removed is no news.
        if (std::error_code error; !fs::exists(toPath(midp::fileOnDisk(place)), error)) continue;
        midp::scanForGames(place,
                           {.stop = stop, .wants = isUnknown, .found = found, .refused = refused, .skipped = skipped});
    }
    if (!stop.stop_requested()) cache.keepOnly(paths);
    cache.save();
    isDone_ = true;
}

void Library::publish(Entry entry) {
    const std::lock_guard lock(mutex_);
    found_.push_back(std::move(entry));
}

bool Library::collect() {
    const bool wasScanning = std::exchange(isScanning_, !isDone_);
    const std::lock_guard lock(mutex_);
    for (const Entry& entry : found_) entries_[entry->path] = entry;
    for (std::string& line : std::exchange(foundSkipped_, {})) skipped_.insert(std::move(line));
    return !std::exchange(found_, {}).empty() || wasScanning != isScanning_;
}

Library::Entry Library::find(const std::string& path) const {
    const auto found = entries_.find(path);
    return found == entries_.end() ? nullptr : found->second;
}

std::vector<Library::Entry> Library::search(const std::string& query) const {
    std::vector<std::u16string> words{{}};
    for (const char16_t c : folded(query)) {
        if (c == ' ') words.emplace_back();
        if (c != ' ') words.back() += c;
    }
    std::vector<Entry> matches;
    for (const auto& each : entries_) {
        const auto holds = [&each](const std::u16string& word) {
            return each.second->searchText.find(word) != std::u16string::npos;
        };
        if (std::ranges::all_of(words, holds)) matches.push_back(each.second);
    }
    std::ranges::stable_sort(matches, [](const Entry& one, const Entry& other) {
        if (one->problem.empty() != other->problem.empty()) return one->problem.empty();
        return one->searchText < other->searchText;
    });
    return matches;
}

std::string samplesFolder() {
    const fs::path programFolder = toPath(canonicalPath(programPath())).parent_path();
    std::error_code error;
    return canonicalPath(pathText(
        programFolder / (fs::is_directory(programFolder / "samples", error) ? "samples" : SOFTKEY_INSTALLED_SAMPLES)));
}

std::string canonicalPath(const std::string& path) {
    std::error_code error;
    const std::string file = midp::fileOnDisk(path);
    const fs::path resolved = realPath(toPath(file), error);
    return error ? path : pathText(resolved) + pathText(toPath(path)).substr(file.size());
}

}  // namespace softkey::host
