#include "host/library/library_entry.h"

#include <chrono>
#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/titles/languages.h"
#include "host/core/titles/title_names.h"
#include "midp/suite/suite_files.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

constexpr size_t kLongestNote = 600;

EntryPointer finished(LibraryEntry entry) {
    entry.makeSearchable();
    return std::make_shared<const LibraryEntry>(std::move(entry));
}

int64_t modificationTime(const std::string& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(toPath(midp::fileOnDisk(path)), error);
    return std::chrono::duration_cast<std::chrono::seconds>(time.time_since_epoch()).count();
}

}  // namespace

std::string LibraryEntry::fileName() const {
    return excerpt(midp::readableText(std::string_view(path).substr(path.rfind('/') + 1)));
}

void LibraryEntry::makeSearchable() {
    std::string text = build.name;
    for (const std::string& part : {build.vendor, fileName(), toString(build.screen), build.maker}) text += '\n' + part;
    for (const std::string& code : build.languages) text += '\n' + languageName(code);
    if (build.is3d) text += "\n3d";
    if (build.hasBluetooth) text += "\nbluetooth";
    if (build.hasTouch) text += "\ntouch";
    // So that "assassins" finds "Assassin's", and "rayman3" finds "Rayman 3".
    searchText = foldedCase(text) + '\n' + nameKey(build.name);
    sortKey = sortKeyOf(build.name);
}

EntryPointer playableEntry(const std::string& path, const std::string& stamp, const midp::Suite& suite) {
    const std::shared_ptr<const Game> game = surveyGame(suite);
    const std::vector<std::string> missing = game->explainMissingApis();
    LibraryEntry entry{.path = path,
                       .stamp = stamp,
                       .build = describeBuild(*game),
                       .description = excerpt(suite.attribute("MIDlet-Description"), kLongestNote),
                       .handset = excerpt(game->explainHandset({}), kLongestNote),
                       .missingApi = missing.empty() ? "" : excerpt(missing.front(), kLongestNote),
                       .bytes = suite.jar->bytes().size(),
                       .modified = modificationTime(path)};
    for (const midp::MidletEntry& midlet : suite.midlets) entry.midletNames.push_back(excerpt(midlet.name));
    return finished(std::move(entry));
}

EntryPointer unplayableEntry(const std::string& path, const std::string& problem) {
    LibraryEntry entry{.path = path, .problem = excerpt(problem, kLongestNote), .modified = modificationTime(path)};
    entry.build = {.sha256 = sha256Hex(asBytes(path)), .name = entry.fileName(), .mainClass = path};
    return finished(std::move(entry));
}

EntryPointer withCoverRun(LibraryEntry entry, const std::optional<CoverRun>& run) {
    entry.coverRun = run;
    if (run && run->screen) {
        entry.build.screen = *run->screen;
        entry.build.maker = run->maker;
        entry.handset = run->handset;
    }
    return finished(std::move(entry));
}

std::string sortKeyOf(std::string_view name) {
    constexpr size_t kNumberWidth = 9;
    std::string key;
    size_t digits = 0;
    for (const char c : foldedCase(name) + ' ') {
        const bool isDigit = c >= '0' && c <= '9';
        if (!isDigit && digits > 0 && digits < kNumberWidth)
            key.insert(key.size() - digits, kNumberWidth - digits, '0');
        digits = isDigit ? digits + 1 : 0;
        if (isAsciiAlphanumeric(c) || (c & 0x80)) key += c;
    }
    return key;
}

}  // namespace softkey::host
