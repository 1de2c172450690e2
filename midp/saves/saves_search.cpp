#include "midp/saves/saves_search.h"

#include <fmt/core.h>
#include <zlib.h>

#include <set>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "midp/saves/files_folder.h"
#include "midp/saves/good_copies.h"
#include "midp/saves/saves_file.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

using FileState = FoundSaves::FileState;

// A name from a JAR gives a path only its ASCII letters and digits.
std::string fileNamePart(std::string_view name) {
    constexpr size_t kMaxLength = 40;
    std::string part;
    for (const char c : name) {
        const bool plain = isAsciiAlphanumeric(c);
        if (plain) part += c;
        if (!plain && !part.empty() && part.back() != '-') part += '-';
        if (part.size() == kMaxLength) break;
    }
    return part.empty() || part.back() == '-' ? part : part + '-';
}

bool isPresent(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

void fallBack(FoundSaves& found) {
    for (const GoodCopy& copy : GoodCopies(found.path).list()) {
        if (auto contents = copy.read()) {
            found.contents = std::move(*contents);
            found.damage = "the saves were damaged, so the game has their last good copy, from " + copy.describe();
            return;
        }
    }
    found.contents = SavesFile::salvage(found.path);
    found.damage = fmt::format("the saves were damaged and have no good copy; records that are still whole: {}",
                               found.contents.data.recordCount());
}

FoundSaves readPlace(const fs::path& path, const SuiteName& name) {
    FoundSaves found{.path = path, .exists = true};
    found.contents.owner.name = name;
    if (!isPresent(path)) {
        // The player has deleted the file, but its copies are still that game's.
        for (const GoodCopy& copy : GoodCopies(path).list()) {
            if (auto contents = copy.read()) {
                found.contents.owner = std::move(contents->owner);
                break;
            }
        }
        found.isInherited = isFilesFolderOfVersion1(found.filesFolder());
        return found;
    }
    try {
        SavesFile file(path, SavesFile::Mode::Read);
        const auto transaction = file.beginReading();
        found.isInherited = file.version() == 1;
        found.fileState = found.isInherited ? FileState::OfVersion1 : FileState::Whole;
        found.contents = file.read();
    } catch (const SavesError& error) {
        if (error.cause() != SavesError::Cause::Damaged) throw;
        found.fileState = FileState::Damaged;
    }
    if (found.fileState == FileState::Damaged) {
        fallBack(found);
        found.contents.owner.name = name;
    }
    return found;
}

// The saves of every game of this name.
std::vector<FoundSaves> namesakes(const fs::path& folder, const SuiteName& name) {
    const std::string first = savesFile(folder, name).stem().string();
    std::set<fs::path> paths;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder, absent)) {
        const fs::path extension = entry.path().extension();
        const std::string stem = pathText(entry.path().stem());
        if (extension != ".saves" && extension != ".copies" && extension != ".files") continue;
        const fs::path path = folder / toPath(stem + ".saves");
        const bool isNumbered = stem.starts_with(first + '-') &&
                                stem.find_first_not_of("0123456789", first.size() + 1) == std::string::npos;
        if (stem == first || isNumbered) paths.insert(path);
    }
    std::vector<FoundSaves> all;
    for (const fs::path& path : paths) {
        const SuiteName& owner = all.emplace_back(readPlace(path, name)).contents.owner.name;
        if (owner != name) throw savesOfAnother(path, owner);
    }
    // The first game's leads, although a hyphen sorts before a dot.
    std::ranges::stable_sort(all, {}, [](const FoundSaves& each) { return each.path.native().size(); });
    return all;
}

// Saves that no build has played yet will do, but those of a related build are better.
FoundSaves* closest(std::vector<FoundSaves>& candidates, const BuildTraits& build) {
    constexpr double kUnowned = 0.01;
    FoundSaves* best = nullptr;
    double bestScore = 0;
    for (FoundSaves& candidate : candidates) {
        double score = candidate.contents.owner.builds.empty() || build.empty() ? kUnowned : 0;
        for (const BuildTraits& known : candidate.contents.owner.builds)
            score = std::max(score, known == build ? 2 : likeness(known, build));
        if (score <= bestScore) continue;
        bestScore = score;
        best = &candidate;
    }
    return best;
}

FoundSaves freshPlace(const fs::path& folder, const SuiteName& name, const std::vector<FoundSaves>& others) {
    FoundSaves found{.path = savesFile(folder, name)};
    const std::string first = found.path.stem().string();
    for (int number = 2; std::ranges::count(others, found.path, &FoundSaves::path) != 0; ++number)
        found.path = folder / fmt::format("{}-{}.saves", first, number);
    if (others.empty()) return found;
    found.notes.push_back(
        "another game of this name has saves, which are kept apart. If it is a build of this one, "
        "import " +
        pathText(others.front().path));
    if (auto inheritance = GoodCopy{inheritanceFile(folder, name)}.read()) {
        found.contents.data = std::move(inheritance->data);
        found.exists = true;
    }
    return found;
}

FoundSaves choosePlace(const fs::path& folder, const SavesKey& key) {
    const bool hasOtherName = key.claimed != key.own;
    std::vector<FoundSaves> claimed = hasOtherName ? namesakes(folder, key.claimed) : std::vector<FoundSaves>();
    const auto borrowed = [](FoundSaves found) {
        found.isOwn = false;
        return found;
    };
    if (FoundSaves* found = closest(claimed, key.build)) return borrowed(std::move(*found));
    const bool shunsOwn = hasOtherName && key.insists;
    if (!shunsOwn && key.former != key.own && key.former != key.claimed) {
        std::vector<FoundSaves> former = namesakes(folder, key.former);
        if (FoundSaves* found = closest(former, key.build)) return std::move(*found);
    }
    std::vector<FoundSaves> own = shunsOwn ? std::vector<FoundSaves>() : namesakes(folder, key.own);
    if (FoundSaves* found = closest(own, key.build)) return std::move(*found);
    // A sequel that takes an earlier game's name is meant to have its saves.
    if (!claimed.empty()) return borrowed(std::move(claimed.front()));

    const SuiteName& name = shunsOwn ? key.claimed : key.own;
    FoundSaves found = freshPlace(folder, name, own);
    found.contents.owner.name = name;
    found.isOwn = !shunsOwn;
    return found;
}

}  // namespace

FoundSaves findSaves(const fs::path& folder, const SavesKey& key) {
    FoundSaves found = choosePlace(folder, key);
    FileTree files = found.contents.data.files;
    found.takesFolder = takeFilesFolder(found.filesFolder(), files, found.notes);
    if (found.takesFolder) found.contents.data.files = std::move(files);
    return found;
}

fs::path savesFile(const fs::path& folder, const SuiteName& suite) {
    const std::string identity = suite.vendor + '\n' + suite.name;
    const auto checksum = crc32_z(0, asBytes(identity).data(), identity.size());
    return folder / fmt::format("{}{:08x}.saves", fileNamePart(suite.name), checksum);
}

fs::path inheritanceFile(const fs::path& folder, const SuiteName& suite) {
    return savesFile(folder, suite).replace_extension(".inherited");
}

}  // namespace softkey::midp
