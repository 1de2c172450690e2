#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "base/types.h"
#include "midp/saves/saves_error.h"

struct sqlite3;
struct sqlite3_stmt;

namespace softkey::midp {

// A connection to an SQLite file. Every fault is a SavesError.
class Database {
public:
    class Statement {
    public:
        Statement(const Database& database, const char* sql);

        // Fills the next parameter. Bytes must last until the statement has run.
        void bind(int64_t value);
        void bind(ByteView value);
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

    // While it lasts, statements fail once they have taken about this many steps in all.
    class WorkLimit {
    public:
        WorkLimit(Database& database, int64_t steps);
        WorkLimit(const WorkLimit&) = delete;
        WorkLimit& operator=(const WorkLimit&) = delete;
        ~WorkLimit();

    private:
        Database& database_;
        int64_t stepsLeft_;
    };

    enum class Opening {
        Existing,
        // An empty database that has no file. The path only names it in errors.
        InMemory,
        // Only reads the main file, with no locks and no log, and so needs no room and no right to write.
        Frozen,
    };

    Database(std::filesystem::path path, Opening opening);

    const std::filesystem::path& path() const { return path_; }
    void execute(const char* statements);
    // Switches the file to write-ahead logging, which lasts.
    void useLog();
    // Whether a log with something in it stands beside the file.
    bool hasLog() const;
    // SQLite reads a file whose header has one, but refuses every write.
    bool hasUnknownWriteVersion() const;
    // The bytes of a file that would hold this database.
    Bytes image() const;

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
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace softkey::midp
