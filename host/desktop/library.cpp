#include "host/desktop/library.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include <climits>
#include "base/os/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/settings/game.h"
#include "host/desktop/library_cache.h"
#include "midp/codecs/image_codec.h"
#include "midp/suite/suite.h"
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
    return midp::readableText(fs::path(path).stem().string());
}

Library::Entry readEntry(const std::string& path, bool withApis) {
    LibraryEntry entry{path, gameStamp(path), fileNameOf(path)};
    try {
        const midp::Suite suite = midp::openSuite(path);
        entry.name = excerpt(suite.name());
        entry.vendor = excerpt(suite.vendor());
        entry.icon = iconOf(suite);
        for (const midp::ApiUse& api : withApis ? midp::surveyApis(*suite.jar) : std::vector<midp::ApiUse>()) {
            entry.is3d |= api.name == midp::kM3gApi;
            entry.hasBluetooth |= api.name == midp::kBluetoothApi;
            entry.lacksApi |= !api.missing.empty();
        }
    } catch (const std::exception& error) {
        entry.problem = excerpt(error.what(), PATH_MAX);
    }
    entry.makeSearchable();
    return std::make_shared<const LibraryEntry>(std::move(entry));
}

template <class Visit>
void visitJars(const std::stop_token& stop, const fs::path& place, Visit visit) {
    std::error_code error;
    if (fs::is_regular_file(place, error)) return visit(place);
    fs::recursive_directory_iterator walk(place, fs::directory_options::skip_permission_denied, error);
    for (; walk != fs::end(walk) && !stop.stop_requested(); walk.increment(error)) {
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (hasExtension(walk->path(), ".jar") && walk->is_regular_file(error)) {
            visit(walk->path());
        }
    }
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
    isScanning_ = true;
    isDone_ = false;
    scanner_ = std::jthread([this, places = std::move(places)](const std::stop_token& stop) { scanAll(stop, places); });
}

void Library::scanAll(const std::stop_token& stop, const std::vector<std::string>& places) {
    LibraryCache cache(cachePath_);
    std::set<std::string> paths;
    std::vector<std::string> unsurveyed;
    for (const std::string& place : places) {
        visitJars(stop, place, [&](const fs::path& jar) {
            const auto [path, isNew] = paths.insert(canonicalPath(jar));
            if (!isNew || stop.stop_requested()) return;
            const Entry known = cache.find(*path, gameStamp(*path));
            if (!known) unsurveyed.push_back(*path);
            publish(known ? known : readEntry(*path, false));
        });
    }
    if (!stop.stop_requested()) cache.keepOnly(paths);
    for (const std::string& path : unsurveyed) {
        if (stop.stop_requested()) break;
        const Entry entry = readEntry(path, true);
        // A problem may pass with no change to the file, as when its permissions are put right.
        if (entry->problem.empty()) cache.add(entry);
        publish(entry);
    }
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
    const fs::path programFolder = fs::path(canonicalPath(programPath())).parent_path();
    std::error_code error;
    return canonicalPath(programFolder /
                         (fs::is_directory(programFolder / "samples", error) ? "samples" : SOFTKEY_INSTALLED_SAMPLES));
}

std::string canonicalPath(const std::string& path) {
    std::error_code error;
    const fs::path resolved = fs::canonical(path, error);
    return error ? path : resolved.string();
}

}  // namespace softkey::host
