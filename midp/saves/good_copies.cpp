#include "midp/saves/good_copies.h"

#include <fmt/chrono.h>

#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <map>
#include <set>

#include "midp/saves/saves_file.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

struct ReasonText {
    std::string_view inFileName;
    const char* forPlayer;
};
constexpr ReasonText kReasonTexts[] = {
    {"played", "after playing"},
    {"replaced", "before they were replaced or erased"},
    {"rewound", "before a rewind"},
    {"chosen", "as imported or restored"},
};

std::string copyName(int64_t serial, int64_t date, CopyReason reason) {
    return fmt::format("{}-{}-{}.copy", serial, date, kReasonTexts[static_cast<int>(reason)].inFileName);
}

std::optional<GoodCopy> parseCopyName(const fs::path& path) {
    GoodCopy copy{path};
    const std::string name = path.filename().string();
    if (std::sscanf(name.c_str(), "%15" SCNd64 "-%11" SCNd64, &copy.serial, &copy.date) != 2) return std::nullopt;
    for (size_t index = 0; index < std::size(kReasonTexts); ++index) {
        copy.reason = static_cast<CopyReason>(index);
        if (name == copyName(copy.serial, copy.date, copy.reason)) return copy;
    }
    return std::nullopt;
}

// Trying a hard part over and over from an old state makes many copies, which must not push out the real progress.
std::set<int64_t> firstRewindsOfLatestDays(const std::vector<GoodCopy>& newestFirst) {
    constexpr int64_t kSecondsInDay = 24 * 60 * 60;
    std::map<int64_t, int64_t> serialsByDay;
    for (const GoodCopy& copy : newestFirst) {
        if (copy.reason == CopyReason::Rewound) serialsByDay[copy.date / kSecondsInDay] = copy.serial;
    }
    while (serialsByDay.size() > GoodCopies::kMostOfEachReason) serialsByDay.erase(serialsByDay.begin());
    std::set<int64_t> serials;
    for (const auto& [day, serial] : serialsByDay) serials.insert(serial);
    return serials;
}

}  // namespace

std::string GoodCopy::describe() const {
    return fmt::format("{:%Y-%m-%d %H:%M}, {}", fmt::localtime(static_cast<std::time_t>(date)),
                       kReasonTexts[static_cast<int>(reason)].forPlayer);
}

std::optional<SavesContents> GoodCopy::read() const {
    try {
        return readSavesFile(path);
    } catch (const SavesError&) {
        return std::nullopt;
    }
}

GoodCopies::GoodCopies(const fs::path& savesFile) : folder_(fs::path(savesFile).replace_extension(".copies")) {}

std::vector<GoodCopy> GoodCopies::list() const {
    std::vector<GoodCopy> copies;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder_, absent)) {
        if (auto copy = parseCopyName(entry.path())) copies.push_back(std::move(*copy));
    }
    std::ranges::sort(copies, std::greater(), &GoodCopy::serial);
    return copies;
}

std::optional<fs::path> GoodCopies::keep(const SavesContents& contents, CopyReason reason,
                                         const fs::path& outdated) const {
    if (contents.data.recordCount() == 0 && contents.data.fileCount() == 0) return std::nullopt;
    const std::vector<GoodCopy> copies = list();
    if (!copies.empty()) {
        const std::optional<SavesContents> newest = copies.front().read();
        const bool mustLast = reason == CopyReason::Rewound && copies.front().reason != reason;
        if (newest && newest->data == contents.data && !mustLast) return std::nullopt;
    }
    // One name for every draft, so that kills cannot pile them up.
    const fs::path draft = folder_ / "draft";
    fs::path path = folder_ / copyName(copies.empty() ? 1 : copies.front().serial + 1, std::time(nullptr), reason);
    writeSavesImage(draft, SavesFile::imageOf(contents));
    std::error_code error;
    fs::rename(draft, path, error);
    if (error) throw SavesError(path, error);
    const std::set<int64_t> lasting = firstRewindsOfLatestDays(copies);
    int kept = 1;
    for (const GoodCopy& copy : copies) {
        const bool isOutdated = copy.path == outdated;
        const bool isSpare = !isOutdated && copy.reason == reason && ++kept > kMostOfEachReason;
        if (isOutdated || (isSpare && !lasting.contains(copy.serial))) fs::remove(copy.path, error);
    }
    return path;
}

}  // namespace softkey::midp
