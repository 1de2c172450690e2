#include "midp/saves/good_copies.h"

#include <fmt/chrono.h>

#include <cinttypes>
#include <cstdio>
#include <ctime>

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
        if (newest && newest->data == contents.data) return std::nullopt;
    }
    // One name for every draft, so that kills cannot pile them up.
    const fs::path draft = folder_ / "draft";
    const fs::path path =
        folder_ / copyName(copies.empty() ? 1 : copies.front().serial + 1, std::time(nullptr), reason);
    writeSavesImage(draft, SavesFile::imageOf(contents));
    std::error_code error;
    fs::rename(draft, path, error);
    if (error) throw SavesError(path, error);
    int kept = 1;
    for (const GoodCopy& copy : copies) {
        if (copy.path == outdated || (copy.reason == reason && ++kept > kMostOfEachReason))
            fs::remove(copy.path, error);
    }
    return path;
}

}  // namespace softkey::midp
