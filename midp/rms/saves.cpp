#include "midp/rms/saves.h"

#include <zlib.h>

#include <cstdio>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "midp/rms/saves_file.h"

namespace softkey::midp {
namespace {

// A name from a JAR gives a path only its ASCII letters and digits.
std::string fileNamePart(std::string_view name) {
    constexpr size_t kMaxLength = 40;
    std::string part;
    for (const char c : name) {
        const bool plain = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        if (plain) part += c;
        if (!plain && !part.empty() && part.back() != '-') part += '-';
        if (part.size() == kMaxLength) break;
    }
    return part.empty() || part.back() == '-' ? part : part + '-';
}

Stores readWholeFile(const std::filesystem::path& path, const SuiteName& suite) {
    SavesFile file(path, suite, SavesFile::Mode::Read);
    const auto transaction = file.beginReading();
    if (!file.isSetUp()) throw DatabaseError(path, "holds no saves");
    Stores stores;
    file.read(stores);
    return stores;
}

void replaceWholeFile(const std::filesystem::path& path, const SuiteName& suite, const Stores& stores) {
    SavesFile file(path, suite, SavesFile::Mode::Write);
    auto transaction = file.beginWriting();
    file.replace(stores);
    transaction.commit();
}

bool isPresent(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

}  // namespace

std::filesystem::path savesFile(const std::filesystem::path& folder, const SuiteName& suite) {
    const std::string identity = suite.vendor + '\n' + suite.name;
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(identity.data()), identity.size());
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%08lx", checksum);
    return folder / (fileNamePart(suite.name) + digits.data() + ".saves");
}

void exportSaves(const std::filesystem::path& folder, const SuiteName& suite, const std::filesystem::path& to) {
    const std::filesystem::path source = savesFile(folder, suite);
    if (!isPresent(source)) throw DatabaseError(source, "the game has saved nothing yet");
    std::error_code error;
    if (std::filesystem::equivalent(source, to, error)) throw DatabaseError(to, "is the game's own saves file");
    const Stores stores = readWholeFile(source, suite);

    try {
        const ScratchFolder scratch;
        const std::string draft = scratch.path() + "/export";
        replaceWholeFile(draft, suite, stores);
        // Without a log it is one file, and can be read from a folder that cannot be written.
        Database(draft, Database::Opening::Existing).execute("PRAGMA journal_mode = DELETE");
        writeFile(to, asText(readFile(draft, SIZE_MAX)));
    } catch (const FileError& fault) {
        throw SavesError(fault.what());
    }
}

void importSaves(const std::filesystem::path& folder, const SuiteName& suite, const std::filesystem::path& from) {
    replaceWholeFile(savesFile(folder, suite), suite, readWholeFile(from, suite));
}

void eraseSaves(const std::filesystem::path& folder, const SuiteName& suite) {
    const std::filesystem::path path = savesFile(folder, suite);
    if (isPresent(path)) replaceWholeFile(path, suite, {});
}

void restoreSavesBackup(const std::filesystem::path& folder, const SuiteName& suite) {
    const std::filesystem::path path = savesFile(folder, suite);
    if (!isPresent(path)) throw DatabaseError(path, "has no backup");
    SavesFile file(path, suite, SavesFile::Mode::Write);
    auto transaction = file.beginWriting();
    file.swapWithBackup();
    transaction.commit();
}

}  // namespace softkey::midp
