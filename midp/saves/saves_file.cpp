#include "midp/saves/saves_file.h"

#include <bit>

#include "base/byte_reader.h"
#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "base/text.h"
#include "midp/saves/version_1.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

constexpr int64_t kApplicationId = 0x536B5276;  // "SkRv"
constexpr int64_t kMostBytesToRead = 2 * (kSuiteQuota + kFileQuota);
constexpr size_t kSmallestPage = 512;

constexpr const char* kTables =
    "CREATE TABLE seal (total INTEGER NOT NULL);"
    "CREATE TABLE entries (kind INTEGER NOT NULL, name BLOB NOT NULL, id INTEGER NOT NULL, data BLOB NOT NULL, "
    "checksum INTEGER NOT NULL, PRIMARY KEY (kind, name, id));";

bool hasPresentTables(const Database& database) {
    std::string found;
    auto rows = database.query("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name DESC");
    while (rows.step()) found += rows.text(0) + ';';
    return found == kTables;
}

// SQLite's check of its own pages and indexes. A fault there could spoil a later write.
bool hasSoundPages(const Database& database) {
    auto verdict = database.query("PRAGMA integrity_check(1)");
    return verdict.step() && verdict.text(0) == "ok";
}

// SQLite would take an empty file for a new one, and delete its log.
fs::path checkedSize(const fs::path& path) {
    std::error_code error;
    const uintmax_t size = fs::file_size(path, error);
    if (error) throw SavesError(path, error);
    if (size < kSmallestPage) throw damagedSaves(path);
    return path;
}

}  // namespace

SavesFile::SavesFile(const fs::path& path, Mode mode) : database_(checkedSize(path), Database::Opening::Existing) {
    if (mode == Mode::Read) openForReading();
    checkHeader();
    if (mode == Mode::Write) database_.useLog();
}

void SavesFile::openForReading() {
    try {
        version();
    } catch (const SavesError& error) {
        if (error.cause() == SavesError::Cause::Damaged) throw;
        // Even a reader makes a log and its index, which a full or read-only disk refuses. With no log there is no need
        // of either, and a connection that has the file to itself needs no index.
        const bool hasLog = database_.hasLog();
        database_ = Database(database_.path(), hasLog ? Database::Opening::Existing : Database::Opening::Frozen);
        database_.execute("PRAGMA locking_mode = EXCLUSIVE");
    }
}

int SavesFile::version() const {
    return static_cast<int>(database_.number("PRAGMA user_version"));
}

void SavesFile::checkHeader() const {
    const fs::path& path = database_.path();
    if (database_.number("PRAGMA application_id") != kApplicationId || database_.hasUnknownWriteVersion())
        throw damagedSaves(path);
    const int stated = version();
    if (stated == 1 || (stated == kSavesVersion && hasPresentTables(database_))) return;
    if (stated <= kSavesVersion) throw damagedSaves(path);
    // The game's entry states the version again. A header that is one bit away from it has been damaged.
    SavesContents contents;
    const bool isFlipped = std::has_single_bit(static_cast<unsigned>(stated ^ kSavesVersion));
    if (isFlipped && hasPresentTables(database_) && readEntries(contents)) throw damagedSaves(path);
    throw SavesError(path, "saved in format " + std::to_string(stated) + " by a later release of Softkey");
}

Bytes SavesFile::imageOf(const SavesContents& contents) {
    SavesFile file(Database("a copy of the saves", Database::Opening::InMemory));
    auto transaction = file.beginWriting();
    file.replace(contents);
    file.commit(transaction);
    return file.database_.image();
}

SavesContents SavesFile::salvage(const fs::path& path) {
    constexpr size_t kPageSizeAt = 16;
    constexpr size_t kPageCountAt = 28;
    SavesContents contents;
    try {
        // SQLite refuses a file that is shorter than its header says, and would fill a part of a page with zeros.
        Bytes bytes = readFile(pathText(path), 2 * kMostBytesToRead);
        const size_t pageSize = std::max<size_t>(kSmallestPage, bigEndianAt(bytes, kPageSizeAt, 2));
        bytes.resize(bytes.size() / pageSize * pageSize);
        if (bytes.empty()) return contents;
        std::fill_n(bytes.begin() + kPageCountAt, 4, 0);
        const ScratchFolder scratch;
        const std::string mended = scratch.path() + "/mended";
        softkey::writeFile(mended, asText(bytes));
        std::error_code noLog;
        fs::copy_file(path.string() + "-wal", mended + "-wal", noLog);
        SavesFile file(Database(mended, Database::Opening::Existing));
        if (hasPresentTables(file.database_)) {
            file.readEntries(contents);
        } else {
            readVersion1(file.database_, Version1Slot::Saves, contents);
        }
    } catch (const SavesError& error) {
        if (error.cause() != SavesError::Cause::Damaged) throw;
    } catch (const FileError& error) {
        throw SavesError(path, std::string("damaged, and cannot be examined: ") + error.what());
    }
    return contents;
}

Database::Transaction SavesFile::beginWriting() {
    addedToSeal_ = 0;
    return {database_, Database::Transaction::Purpose::Write};
}

void SavesFile::commit(Database::Transaction& transaction) {
    database_.run("UPDATE seal SET total = total + ?", addedToSeal_);
    transaction.commit();
}

bool SavesFile::changedElsewhere() const {
    return database_.number("PRAGMA data_version") != seenVersion_;
}

void SavesFile::noteSeen() {
    seenVersion_ = database_.number("PRAGMA data_version");
}

bool SavesFile::readEntries(SavesContents& into) const {
    EntryReader reader(into);
    bool isWhole = true;
    int64_t total = 0;
    int64_t room = kMostBytesToRead;
    auto rows = database_.query("SELECT kind, name, id, data, checksum FROM entries ORDER BY rowid");
    while (rows.step()) {
        const Entry entry{rows.integer(0), rows.bytes(1), rows.integer(2), rows.bytes(3)};
        room -= Store::kRecordOverhead + std::ssize(entry.name) + std::ssize(entry.data);
        if (room < 0) throw oversizeSaves(database_.path());
        const int64_t checksum = entry.checksum();
        total += checksum;
        isWhole &= checksum == rows.integer(4) && reader.take(entry);
    }
    // The sum shows an entry that is missing, or left over from an earlier write.
    return isWhole && reader.isComplete() && total == database_.number("SELECT total FROM seal");
}

SavesContents SavesFile::read() {
    SavesContents contents;
    bool isWhole = false;
    if (version() == 1) {
        readVersion1(database_, Version1Slot::Saves, contents);
        // It has no checksums, and SQLite fills the end of a cut page with zeros.
        std::error_code error;
        isWhole =
            database_.hasLog() || fs::file_size(database_.path(), error) % database_.number("PRAGMA page_size") == 0;
    } else {
        isWhole = readEntries(contents);
    }
    if (!isWhole || !hasSoundPages(database_)) throw damagedSaves(database_.path());
    return contents;
}

Stores SavesFile::readBackupOfVersion1() {
    SavesContents contents;
    readVersion1(database_, Version1Slot::Backup, contents);
    return contents.data.stores;
}

void SavesFile::replace(const SavesContents& contents) {
    if (version() != kSavesVersion) {
        database_.execute("DROP TABLE IF EXISTS suite; DROP TABLE IF EXISTS stores; DROP TABLE IF EXISTS records");
        database_.execute(kTables);
        database_.execute(("PRAGMA application_id = " + std::to_string(kApplicationId)).c_str());
        database_.execute(("PRAGMA user_version = " + std::to_string(kSavesVersion)).c_str());
    }
    database_.execute("DELETE FROM entries; DELETE FROM seal; INSERT INTO seal VALUES (0)");
    addedToSeal_ = 0;
    writeOwner(contents.owner);
    writeAll(contents.data);
}

void SavesFile::put(const Entry& entry) {
    auto old = database_.query("SELECT checksum, rowid FROM entries WHERE kind = ? AND name = ? AND id = ?", entry.kind,
                               entry.name, entry.id);
    const int64_t checksum = entry.checksum();
    addedToSeal_ += checksum;
    if (!old.step()) {
        database_.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", entry.kind, entry.name, entry.id, entry.data,
                      checksum);
        return;
    }
    addedToSeal_ -= old.integer(0);
    // The row keeps its place, so a store or a file stays ahead of what it holds.
    database_.run("UPDATE entries SET data = ?, checksum = ? WHERE rowid = ?", entry.data, checksum, old.integer(1));
}

void SavesFile::erase(Entry::Kind kind, ByteView name, int64_t first, int64_t last) {
    auto erased = database_.query(
        "DELETE FROM entries WHERE kind = ? AND name = ? AND id BETWEEN ? AND ? "
        "RETURNING checksum",
        int64_t{kind}, name, first, last);
    while (erased.step()) addedToSeal_ -= erased.integer(0);
}

SavesError savesOfAnother(const fs::path& path, const SuiteName& owner) {
    return {path, "these are the saves of \"" + excerpt(owner.name) + "\" by " + excerpt(owner.vendor)};
}

SavesContents readSavesFile(const fs::path& path) {
    SavesFile file(path, SavesFile::Mode::Read);
    const auto transaction = file.beginReading();
    return file.read();
}

void writeSavesImage(const fs::path& path, ByteView image) {
    try {
        writeFile(pathText(path), asText(image));
    } catch (const FileError& error) {
        throw SavesError(path, error.code());
    }
}

}  // namespace softkey::midp
