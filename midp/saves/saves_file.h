#pragma once

#include "midp/saves/database.h"
#include "midp/saves/entries.h"

namespace softkey::midp {

// One game's saves on disk. Faults are SavesErrors.
class SavesFile : public EntryWriter {
public:
    enum class Mode {
        // Changes nothing, and works on a full or read-only disk.
        Read,
        Write,
    };

    // The file must exist. One of a later version is refused.
    SavesFile(const std::filesystem::path& path, Mode mode);

    // The bytes of a file that holds these saves.
    static Bytes imageOf(const SavesContents& contents);
    // What is still whole in a damaged file.
    static SavesContents salvage(const std::filesystem::path& path);

    // Whatever follows belongs inside one of these.
    Database::Transaction beginReading() { return {database_, Database::Transaction::Purpose::Read}; }
    Database::Transaction beginWriting();
    void commit(Database::Transaction& transaction);

    int version() const;
    // Whether another connection may have written since noteSeen.
    bool changedElsewhere() const;
    void noteSeen();
    // Checks the whole file.
    SavesContents read();
    // The backup that a file of version 1 holds.
    Stores readBackupOfVersion1();
    // Replaces everything, and brings the file to the present version.
    void replace(const SavesContents& contents);

private:
    explicit SavesFile(Database database) : database_(std::move(database)) {}

    void openForReading();
    void checkHeader() const;
    // Whether all was whole. If it throws, `into` keeps what came before.
    bool readEntries(SavesContents& into) const;
    void put(const Entry& entry) override;
    void erase(Entry::Kind kind, ByteView name, int64_t first, int64_t last) override;

    Database database_;
    int64_t seenVersion_ = -1;
    // What this transaction has added to the sum of all checksums.
    int64_t addedToSeal_ = 0;
};

SavesError savesOfAnother(const std::filesystem::path& path, const SuiteName& owner);

// Opens a file, checks it and closes it.
SavesContents readSavesFile(const std::filesystem::path& path);
// Makes or replaces a file in one step, and its folder if need be.
void writeSavesImage(const std::filesystem::path& path, ByteView image);

}  // namespace softkey::midp
