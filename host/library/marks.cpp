#include "host/library/marks.h"

#include <filesystem>

#include "base/os/files.h"
#include "base/os/folder_lock.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::pair<const char*, bool Marks::*> kMarkSwitches[] = {{"favourite", &Marks::isFavourite},
                                                                   {"hidden", &Marks::isHidden},
                                                                   {"chosen", &Marks::isChosen},
                                                                   {"title-screen", &Marks::keepsTitleScreen}};
constexpr std::pair<const char*, int64_t Marks::*> kMarkNumbers[] = {{"seconds-played", &Marks::secondsPlayed},
                                                                     {"last-played", &Marks::lastPlayed}};
// About a thousand years, so that sums and dates stay in range.
constexpr int64_t kMostMarkedSeconds = 32'000'000'000;

// False if the name is not a mark's.
bool takeMark(Marks& marks, const std::string& name, const std::string& value) {
    for (const auto& [key, member] : kMarkSwitches) {
        if (name != key) continue;
        marks.*member = parseSwitch(value);
        return true;
    }
    for (const auto& [key, member] : kMarkNumbers) {
        if (name != key) continue;
        marks.*member = parseInteger(value, 0, kMostMarkedSeconds);
        return true;
    }
    if (name == "name") marks.name = excerpt(value);
    if (name == "worked") marks.lastRun = parseSwitch(value) ? Marks::LastRun::Worked : Marks::LastRun::Failed;
    return name == "name" || name == "worked";
}

// What a later release has added goes into `others`.
Marks readMarks(const std::string& path, GameSettings::Entries& others) {
    Marks marks;
    const auto take = [&](const std::string& name, const std::string& value) {
        if (!takeMark(marks, name, value)) others[name] = value;
    };
    readSettingsFile(path, take);
    return marks;
}

}  // namespace

Marks MarkFiles::read(const std::string& hash) const {
    GameSettings::Entries others;
    return readMarks(pathOf(hash), others);
}

std::unordered_map<std::string, Marks> MarkFiles::readAll(std::vector<std::string>& faults) const {
    std::unordered_map<std::string, Marks> all;
    std::error_code error;
    for (std::filesystem::directory_iterator walk(toPath(folder_), error); walk != end(walk); walk.increment(error)) {
        if (walk->path().extension() != ".toml") continue;
        const std::string hash = pathText(walk->path().stem());
        try {
            all.emplace(hash, read(hash));
        } catch (const std::runtime_error& fault) {
            faults.emplace_back(fault.what());
        }
    }
    return all;
}

void MarkFiles::change(const std::string& hash, const std::function<void(Marks&)>& edit) const {
    const std::string path = pathOf(hash);
    prepareToWrite(path);
    const FolderLock lock(folder_);
    GameSettings::Entries entries;
    Marks marks = readMarks(path, entries);
    edit(marks);
    for (const auto& [key, member] : kMarkSwitches) {
        if (marks.*member) entries[key] = "true";
    }
    for (const auto& [key, member] : kMarkNumbers) {
        if (marks.*member > 0) entries[key] = std::to_string(std::min(marks.*member, kMostMarkedSeconds));
    }
    if (!marks.name.empty()) entries["name"] = marks.name;
    if (marks.lastRun != Marks::LastRun::None)
        entries["worked"] = marks.lastRun == Marks::LastRun::Worked ? "true" : "false";
    writeSettingsFile(path, entries);
}

}  // namespace softkey::host
