#pragma once

#include "midp/rms/database.h"
#include "midp/rms/stores.h"

namespace softkey::midp {

// One suite's saves and their backup, in the format that docs/saves.md describes.
class SavesFile {
public:
    static constexpr int kVersion = 1;

    enum class Mode {
        // Changes nothing, and works on a full or read-only disk.
        Read,
        // Makes the file and its folder if need be.
        Write,
    };

    // Throws DatabaseError, also for a file of a later version or of another suite.
    SavesFile(const std::filesystem::path& path, const SuiteName& suite, Mode mode);

    // Whatever follows belongs inside one of these.
    Database::Transaction beginReading() { return {database_, Database::Transaction::Purpose::Read}; }
    Database::Transaction beginWriting() { return {database_, Database::Transaction::Purpose::Write}; }

    // Whether it has had its first write.
    bool isSetUp() const;
    // Whether another connection may have written since this one last read.
    bool changedElsewhere() const;
    // If it meets damage, `into` keeps what came before it.
    void read(Stores& into);
    void write(const StoreChange& change);
    // The saves that were there become the backup.
    void replace(const Stores& stores);
    void swapWithBackup();

private:
    void openForReading();
    void checkIdentity(const SuiteName& suite) const;
    void setUp(const SuiteName& suite);

    Database database_;
    int64_t readVersion_ = -1;
};

}  // namespace softkey::midp
