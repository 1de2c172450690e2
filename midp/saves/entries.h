#pragma once

// Saves as the rows of format 2, which docs/reference/saves.md describes.

#include "midp/saves/identity.h"
#include "midp/saves/save_data.h"

namespace softkey::midp {

inline constexpr int kSavesVersion = 2;

struct SavesOwner {
    SuiteName name;
    // The latest first. None if it is not known which game of that name wrote the saves.
    std::vector<BuildTraits> builds;
};

struct SavesContents {
    SavesOwner owner;
    SaveData data;
};

struct Entry {
    // The numbers are part of the file format.
    enum Kind : int64_t { Game = 0, Build = 1, Store = 2, Record = 3, File = 4, Piece = 5 };

    int64_t kind = Game;
    ByteView name;
    int64_t id = 0;
    ByteView data;

    int64_t checksum() const;
};

// Turns changes into entries to put and to erase.
class EntryWriter {
public:
    virtual ~EntryWriter() = default;

    void writeOwner(const SavesOwner& owner);
    void write(const StoreChange& change);
    // Either may be null. Only the pieces that differ are written.
    void writeFile(const std::string& key, const FileNode* before, const FileNode* after);
    // Into a file that has no stores and no files.
    void writeAll(const SaveData& data);

private:
    virtual void put(const Entry& entry) = 0;
    // Those of a kind and a name whose numbers are from `first` to `last`.
    virtual void erase(Entry::Kind kind, ByteView name, int64_t first, int64_t last) = 0;
};

// Puts saves together from their entries, in the order of writing. It leaves out a file that lacks a piece.
class EntryReader {
public:
    explicit EntryReader(SavesContents& into) : into_(into) {}

    // False if the entry makes no sense, and is left out.
    bool take(const Entry& entry);
    // Whether the entries named a game, and every file is complete.
    bool isComplete() const { return hasGame_ && unfinished_.empty(); }

private:
    struct UnfinishedFile {
        FileNode node;
        uint64_t size = 0;
    };

    bool takeBuild(const Entry& entry);
    bool takeStore(const Entry& entry);
    bool takeRecord(const Entry& entry);
    bool takeFile(const Entry& entry);
    bool takePiece(const Entry& entry);
    bool finishIfWhole(const std::string& key);

    SavesContents& into_;
    bool hasGame_ = false;
    std::map<std::string, UnfinishedFile> unfinished_;
};

// Store names are kept as UTF-16BE, because a Java string need not be valid Unicode.
std::u16string decodeStoreName(ByteView bytes);

}  // namespace softkey::midp
