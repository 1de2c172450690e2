#include "midp/rms/saves_file.h"

#include <algorithm>

#include "base/text.h"

namespace softkey::midp {
namespace {

constexpr int64_t kApplicationId = 0x536B5276;  // "SkRv"
// Far more than a full quota needs. An imported file may lack its indexes, or repeat its rows.
constexpr int64_t kMostStepsToRead = 50'000'000;
constexpr int64_t kMostBytesToRead = 4 * kSuiteQuota;

// Slot 0 is the saves, and slot 1 their backup.
constexpr const char* kSchema = R"(
    CREATE TABLE suite (vendor TEXT NOT NULL, name TEXT NOT NULL, has_backup INTEGER NOT NULL);
    CREATE TABLE stores (
        slot INTEGER NOT NULL, name BLOB NOT NULL, next_id INTEGER NOT NULL, version INTEGER NOT NULL,
        modified INTEGER NOT NULL, access INTEGER NOT NULL, PRIMARY KEY (slot, name)) WITHOUT ROWID;
    CREATE TABLE records (
        slot INTEGER NOT NULL, store BLOB NOT NULL, id INTEGER NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (slot, store, id));
)";

// Names are kept as UTF-16BE, because a Java string need not be valid Unicode.
Bytes encodeName(std::u16string_view name) {
    Bytes bytes;
    for (const char16_t unit : name) bytes.insert(bytes.end(), {uint8_t(unit >> 8), uint8_t(unit)});
    return bytes;
}

std::u16string decodeName(ByteView bytes) {
    std::u16string name;
    for (size_t i = 0; i + 1 < bytes.size(); i += 2) name += static_cast<char16_t>(bytes[i] << 8 | bytes[i + 1]);
    return name;
}

const std::filesystem::path& withFolder(const std::filesystem::path& path) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (!error) return path;
    throw DatabaseError(
        path, error.message(),
        error == std::errc::no_space_on_device ? DatabaseError::Cause::DiskFull : DatabaseError::Cause::Other);
}

}  // namespace

SavesFile::SavesFile(const std::filesystem::path& path, const SuiteName& suite, Mode mode)
    : database_(mode == Mode::Write ? withFolder(path) : path,
                mode == Mode::Write ? Database::Opening::Create : Database::Opening::Existing) {
    if (mode == Mode::Read) {
        openForReading();
        database_.limitWork(kMostStepsToRead);
    }
    checkIdentity(suite);
    if (mode == Mode::Write) {
        database_.useLog();
        setUp(suite);
    }
}

void SavesFile::openForReading() {
    try {
        isSetUp();
    } catch (const DatabaseError& error) {
        if (error.cause() == DatabaseError::Cause::Damaged) throw;
        // Even a reader makes a log and its index, which a full or read-only disk refuses. With no log there is no need
        // of either, and a connection that has the file to itself needs no index.
        std::error_code noLog;
        const bool hasLog = std::filesystem::file_size(database_.path().string() + "-wal", noLog) > 0 && !noLog;
        database_ = Database(database_.path(), hasLog ? Database::Opening::Existing : Database::Opening::Frozen);
        database_.execute("PRAGMA locking_mode = EXCLUSIVE");
    }
}

bool SavesFile::isSetUp() const {
    return database_.number("SELECT count(*) FROM sqlite_schema") != 0;
}

void SavesFile::checkIdentity(const SuiteName& suite) const {
    if (!isSetUp()) return;
    const auto& path = database_.path();
    if (database_.number("PRAGMA application_id") != kApplicationId) throw DatabaseError(path, "not a saves file");
    const int64_t version = database_.number("PRAGMA user_version");
    if (version > kVersion) {
        throw DatabaseError(path, "saved in format " + std::to_string(version) + " by a later release of Softkey");
    }
    // Virtual tables and generated columns compute what is read from them, so a tiny file could yield gigabytes.
    const char* const countComputed =
        "SELECT count(*) FROM sqlite_schema AS each_table WHERE type = 'table' AND "
        "(rootpage = 0 OR EXISTS (SELECT 1 FROM pragma_table_xinfo(each_table.name) WHERE hidden))";
    if (database_.number(countComputed) != 0) throw DatabaseError(path, "not a saves file");
    auto row = database_.query("SELECT vendor, name FROM suite");
    if (!row.step()) throw DatabaseError(path, "names no game", DatabaseError::Cause::Damaged);
    const SuiteName owner{row.text(0), row.text(1)};
    if (owner != suite) {
        throw DatabaseError(path, printable("these are the saves of \"" + owner.name + "\" by " + owner.vendor));
    }
}

void SavesFile::setUp(const SuiteName& suite) {
    auto transaction = beginWriting();
    if (isSetUp()) return;
    database_.execute(kSchema);
    database_.execute(("PRAGMA application_id = " + std::to_string(kApplicationId)).c_str());
    database_.execute(("PRAGMA user_version = " + std::to_string(kVersion)).c_str());
    database_.run("INSERT INTO suite VALUES (?, ?, 0)", suite.vendor, suite.name);
    transaction.commit();
}

bool SavesFile::changedElsewhere() const {
    return database_.number("PRAGMA data_version") != readVersion_;
}

void SavesFile::read(Stores& into) {
    into = {};
    if (!isSetUp()) return;
    auto count = [this, room = kMostBytesToRead](int64_t bytes) mutable {
        if ((room -= bytes) < 0) throw DatabaseError(database_.path(), "holds more than a game can save");
    };
    auto stores = database_.query("SELECT name, next_id, version, modified, access FROM stores WHERE slot = 0");
    while (stores.step()) {
        count(Store::kOverhead + std::ssize(stores.bytes(0)));
        const std::u16string name = decodeName(stores.bytes(0));
        StoreChange change{.store = name};
        change.header = {
            .nextId = static_cast<int32_t>(std::clamp<int64_t>(stores.integer(1), 1, INT32_MAX)),
            .version = static_cast<int32_t>(stores.integer(2)),
            .modified = stores.integer(3),
            .access = static_cast<StoreAccess>(std::clamp<int64_t>(stores.integer(4), 0, 2)),
        };
        into.apply(change);

        change.kind = StoreChange::Kind::PutRecord;
        auto records =
            database_.query("SELECT id, data FROM records WHERE slot = 0 AND store = ? ORDER BY id", stores.bytes(0));
        while (records.step()) {
            if (records.integer(0) < 1 || records.integer(0) >= INT32_MAX) continue;
            change.recordId = static_cast<int32_t>(records.integer(0));
            change.data = records.bytes(1);
            count(Store::kRecordOverhead + std::ssize(change.data));
            change.header.nextId = std::max(change.header.nextId, change.recordId + 1);
            into.apply(change);
        }
    }
    readVersion_ = database_.number("PRAGMA data_version");
}

void SavesFile::write(const StoreChange& change) {
    const Bytes name = encodeName(change.store);
    switch (change.kind) {
        case StoreChange::Kind::EraseStore:
            database_.run("DELETE FROM records WHERE slot = 0 AND store = ?", name);
            database_.run("DELETE FROM stores WHERE slot = 0 AND name = ?", name);
            return;
        case StoreChange::Kind::PutRecord:
            database_.run("INSERT OR REPLACE INTO records VALUES (0, ?, ?, ?)", name, change.recordId, change.data);
            break;
        case StoreChange::Kind::EraseRecord:
            database_.run("DELETE FROM records WHERE slot = 0 AND store = ? AND id = ?", name, change.recordId);
            break;
        case StoreChange::Kind::PutHeader: break;
    }
    const StoreHeader& header = change.header;
    database_.run("INSERT OR REPLACE INTO stores VALUES (0, ?, ?, ?, ?, ?)", name, header.nextId, header.version,
                  header.modified, static_cast<int64_t>(header.access));
}

void SavesFile::replace(const Stores& stores) {
    // Erasing twice must not push the real saves out of the backup.
    if (database_.number("SELECT count(*) FROM stores WHERE slot = 0") != 0) {
        database_.execute(
            "DELETE FROM stores WHERE slot <> 0; DELETE FROM records WHERE slot <> 0;"
            "UPDATE stores SET slot = 1; UPDATE records SET slot = 1; UPDATE suite SET has_backup = 1");
    }
    for (const auto& [name, store] : stores.all()) {
        write({StoreChange::Kind::PutHeader, name, store->header});
        for (const auto& [id, data] : store->records) {
            write({StoreChange::Kind::PutRecord, name, store->header, id, *data});
        }
    }
}

void SavesFile::swapWithBackup() {
    if (database_.number("SELECT has_backup FROM suite") == 0) throw DatabaseError(database_.path(), "has no backup");
    // In two steps, since keys must stay unique row by row.
    database_.execute(
        "UPDATE stores SET slot = 3 - slot; UPDATE stores SET slot = slot - 2;"
        "UPDATE records SET slot = 3 - slot; UPDATE records SET slot = slot - 2");
}

}  // namespace softkey::midp
