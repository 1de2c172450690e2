#include "midp/rms/database.h"

#include <sqlite3.h>

#include <cerrno>
#include <cstring>

namespace softkey::midp {
namespace {

// Another instance holds the lock only for one write.
constexpr int kLockWaitMillis = 10'000;
constexpr int kMaxRowBytes = 64 << 20;

// Every byte is escaped, so that nothing in a path has a meaning.
std::string uriOf(const std::filesystem::path& path) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string uri = "file:";
    for (const unsigned char byte : path.native()) uri += {'%', kDigits[byte >> 4], kDigits[byte & 15]};
    return uri;
}

}  // namespace

Database::Database(std::filesystem::path path, Opening opening)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close) {
    const std::string uri = uriOf(path_) + (opening == Opening::Frozen ? "?immutable=1" : "");
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE | (opening == Opening::Create ? SQLITE_OPEN_CREATE : 0);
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
    }
    if (kind == SQLITE_FULL || result == SQLITE_IOERR_SHMSIZE || systemError == ENOSPC || systemError == EDQUOT ||
        systemError == EFBIG) {
        throw DatabaseError(path_, "the disk is full", DatabaseError::Cause::DiskFull);
    }
    if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB) {
        throw DatabaseError(path_, "not a saves file, or a damaged one", DatabaseError::Cause::Damaged);
    }
    if (kind == SQLITE_INTERRUPT || kind == SQLITE_TOOBIG)
        throw DatabaseError(path_, "holds more than a game can save");
    // What is then missing is the log, which could not be made.
    std::error_code ignored;
    if (systemError == ENOENT && std::filesystem::exists(path_, ignored)) {
        throw DatabaseError(path_, "its folder cannot be written");
    }
    throw DatabaseError(path_, systemError != 0 ? std::strerror(systemError) : sqlite3_errmsg(connection_.get()));
}

void Database::execute(const char* statements) {
    check(sqlite3_exec(connection_.get(), statements, nullptr, nullptr, nullptr));
}

void Database::limitWork(int64_t steps) {
    constexpr int kStepsPerCall = 100;
    stepsLeft_ = steps;
    const auto isSpent = [](void* left) { return (*static_cast<int64_t*>(left) -= kStepsPerCall) < 0 ? 1 : 0; };
    sqlite3_progress_handler(connection_.get(), kStepsPerCall, isSpent, &stepsLeft_);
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

void Database::Statement::bind(std::string_view value) {
    database_.check(
        sqlite3_bind_text64(statement_.get(), ++bound_, value.data(), value.size(), SQLITE_STATIC, SQLITE_UTF8));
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
