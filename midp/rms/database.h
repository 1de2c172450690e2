#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "midp/rms/saves.h"

struct sqlite3;
struct sqlite3_stmt;

namespace softkey::midp {

class DatabaseError : public SavesError {
public:
    enum class Cause { DiskFull, Damaged, Other };

    DatabaseError(const std::filesystem::path& file, const std::string& reason, Cause cause = Cause::Other)
        : SavesError(file.string() + ": " + reason), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

// A connection to an SQLite file. Every fault is a DatabaseError.
class Database {
public:
    class Statement {
    public:
        Statement(const Database& database, const char* sql);

        // Fills the next parameter. Bytes and text must last until the statement has run.
        void bind(int64_t value);
        void bind(ByteView value);
        void bind(std::string_view value);
        // Whether there is another row.
        bool step();
        int64_t integer(int column) const;
        ByteView bytes(int column) const;
        std::string text(int column) const;

    private:
        const Database& database_;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
        int bound_ = 0;
    };

    // Rolls back unless it is committed.
    class Transaction {
    public:
        enum class Purpose { Read, Write };

        Transaction(Database& database, Purpose purpose);
        Transaction(const Transaction&) = delete;
        Transaction& operator=(const Transaction&) = delete;
        ~Transaction();

        void commit() { database_.execute("COMMIT"); }

    private:
        Database& database_;
    };

    enum class Opening {
        Existing,
        Create,
        // Only reads the main file, with no locks and no log, and so needs no room and no right to write.
        Frozen,
    };

    Database(std::filesystem::path path, Opening opening);

    const std::filesystem::path& path() const { return path_; }
    void execute(const char* statements);
    // Makes statements fail once they have taken about this many steps in all. The Database must not move afterwards.
    void limitWork(int64_t steps);
    // Switches the file to write-ahead logging, which lasts.
    void useLog();

    template <class... Values>
    Statement query(const char* sql, const Values&... values) const {
        Statement statement(*this, sql);
        (statement.bind(values), ...);
        return statement;
    }
    template <class... Values>
    void run(const char* sql, const Values&... values) {
        query(sql, values...).step();
    }
    // The first column of the first row, or 0 if there is none.
    int64_t number(const char* sql) const;

private:
    void check(int result) const;

    std::filesystem::path path_;
    int64_t stepsLeft_ = 0;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace softkey::midp
