#include "midp/saves/database.h"

#include <sqlite3.h>

#include <cerrno>

#include "base/os/error_text.h"
#include "base/os/paths.h"
#include "base/os/system.h"

namespace softkey::midp {
namespace {

// Another instance holds the lock only for one write.
constexpr int kLockWaitMillis = 10'000;
constexpr int kMaxRowBytes = 64 << 20;

// Every byte is escaped, so that nothing in a path has a meaning.
std::string uriOf(const std::filesystem::path& path) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string uri = "file:";
    for (const unsigned char byte : pathText(path)) uri += {'%', kDigits[byte >> 4], kDigits[byte & 15]};
    return uri;
}

}  // namespace

Database::Database(std::filesystem::path path, Opening opening)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close) {
    const std::string uri =
        opening == Opening::InMemory ? ":memory:" : uriOf(path_) + (opening == Opening::Frozen ? "?immutable=1" : "");
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE;
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(uri.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    check(result);
    sqlite3_extended_result_codes(opened, 1);
    sqlite3_busy_timeout(opened, kLockWaitMillis);
    // An imported file comes from anywhere, so none of the code that a schema can hold may run.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, kMaxRowBytes);
    execute("PRAGMA cell_size_check = ON");
}

void Database::check(int result) const {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    const int kind = result & 0xFF;
    const int lastError = errno;
    int systemError = 0;
    if (kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN) {
        // SQLite keeps no errno for a write that fails in a commit.
        systemError = sqlite3_system_errno(connection_.get());
        if (systemError == 0) systemError = lastError;
        // On Windows it is no errno, and SQLite has turned a full disk into its own code.
        if (kIsWindows) systemError = 0;
    }
    if (kind == SQLITE_FULL || result == SQLITE_IOERR_SHMSIZE || isOutOfRoom(errnoCode(systemError))) {
        throw SavesError(path_, "the disk is full", SavesError::Cause::DiskFull);
    }
    // The statements are fixed, so a plain error means that the file lacks a table or a column.
    if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB || kind == SQLITE_ERROR) throw damagedSaves(path_);
    if (kind == SQLITE_INTERRUPT || kind == SQLITE_TOOBIG) throw oversizeSaves(path_);
    // What is then missing is the log, which could not be made.
    std::error_code ignored;
    if (systemError == ENOENT && std::filesystem::exists(path_, ignored)) {
        throw SavesError(path_, "its folder cannot be written");
    }
    throw SavesError(path_, systemError != 0 ? errorText(errnoCode(systemError)) : sqlite3_errmsg(connection_.get()));
}

void Database::execute(const char* statements) {
    check(sqlite3_exec(connection_.get(), statements, nullptr, nullptr, nullptr));
}

Database::WorkLimit::WorkLimit(Database& database, int64_t steps) : database_(database), stepsLeft_(steps) {
    constexpr int kStepsPerCall = 100;
    const auto isSpent = [](void* left) { return (*static_cast<int64_t*>(left) -= kStepsPerCall) < 0 ? 1 : 0; };
    sqlite3_progress_handler(database.connection_.get(), kStepsPerCall, isSpent, &stepsLeft_);
}

Database::WorkLimit::~WorkLimit() {
    sqlite3_progress_handler(database_.connection_.get(), 0, nullptr, nullptr);
}

bool Database::hasLog() const {
    std::error_code noLog;
    return std::filesystem::file_size(path_.string() + "-wal", noLog) > 0 && !noLog;
}

bool Database::hasUnknownWriteVersion() const {
    constexpr int kWriteVersionAt = 18;
    constexpr uint8_t kLatestWriteVersion = 2;
    // Through SQLite's own descriptor, because closing another would release this process's locks on the file.
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    uint8_t version = 0;
    check(file->pMethods->xRead(file, &version, 1, kWriteVersionAt));
    return version > kLatestWriteVersion;
}

void Database::useLog() {
    // The switch does not call the busy handler when two instances make it at once.
    constexpr int kPauseMillis = 5;
    int result = SQLITE_BUSY;
    for (int waited = 0; waited < kLockWaitMillis; waited += kPauseMillis) {
        result = sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
        if ((result & 0xFF) != SQLITE_BUSY) break;
        sqlite3_sleep(kPauseMillis);
    }
    check(result);
    // A write then reaches the kernel without waiting for the disk: games write hundreds of records in a row.
    execute("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 256");
}

Bytes Database::image() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<uint8_t, void (*)(void*)> bytes(sqlite3_serialize(connection_.get(), "main", &size, 0),
                                                          sqlite3_free);
    if (!bytes) throw SavesError(path_, std::make_error_code(std::errc::not_enough_memory));
    return {bytes.get(), bytes.get() + size};
}

int64_t Database::number(const char* sql) const {
    Statement statement(*this, sql);
    return statement.step() ? statement.integer(0) : 0;
}

Database::Statement::Statement(const Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &prepared, nullptr));
    statement_.reset(prepared);
}

void Database::Statement::bind(int64_t value) {
    database_.check(sqlite3_bind_int64(statement_.get(), ++bound_, value));
}

void Database::Statement::bind(ByteView value) {
    // A null pointer would bind NULL, not an empty blob.
    database_.check(value.empty()
                        ? sqlite3_bind_zeroblob(statement_.get(), ++bound_, 0)
                        : sqlite3_bind_blob64(statement_.get(), ++bound_, value.data(), value.size(), SQLITE_STATIC));
}

bool Database::Statement::step() {
    const int result = sqlite3_step(statement_.get());
    database_.check(result);
    return result == SQLITE_ROW;
}

int64_t Database::Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

ByteView Database::Statement::bytes(int column) const {
    const auto* data = static_cast<const uint8_t*>(sqlite3_column_blob(statement_.get(), column));
    // Null is also what an empty blob gives.
    if (!data && sqlite3_errcode(database_.connection_.get()) == SQLITE_NOMEM) database_.check(SQLITE_NOMEM);
    return {data, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

std::string Database::Statement::text(int column) const {
    const ByteView value = bytes(column);
    return {value.begin(), value.end()};
}

Database::Transaction::Transaction(Database& database, Purpose purpose) : database_(database) {
    database.execute(purpose == Purpose::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Database::Transaction::~Transaction() {
    sqlite3* connection = database_.connection_.get();
    // After some faults SQLite has rolled back by itself.
    if (sqlite3_get_autocommit(connection) == 0) sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace softkey::midp
