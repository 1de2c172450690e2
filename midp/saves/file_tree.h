#pragma once

#include <map>
#include <string>

#include "base/shared.h"
#include "base/types.h"

namespace softkey::midp {

struct FileNode {
    // From the drive's letter, without a final slash: "C/games/level.dat".
    std::string path;
    bool isDirectory = false;
    int64_t modified = 0;
    Shared<Bytes> contents;

    bool operator==(const FileNode& other) const {
        return path == other.path && isDirectory == other.isDirectory && modified == other.modified &&
               *contents == *other.contents;
    }
};

inline constexpr int64_t kFileQuota = 64 << 20;
inline constexpr size_t kMaxFiles = 4096;
inline constexpr size_t kMaxPathLength = 1024;
inline constexpr const char* kDrives[] = {"C", "E"};

bool isLegalFileName(std::string_view name);
// Whether it is a drive, or legal names below one.
bool isLegalFilePath(std::string_view path);
// Whether every phone has this directory, so that it need not be saved.
bool isBuiltIn(const FileNode& node);

// A game's files. Paths may be in any case, as on phones. Copies share what neither has changed.
class FileTree {
public:
    // By path in lower case. A directory comes before what it holds.
    using Map = std::map<std::string, FileNode>;

    // It starts with the built-in directories.
    FileTree();

    const Map& all() const { return *nodes_; }
    const FileNode* find(std::string_view path) const;
    int64_t usedBytes() const { return usedBytes_; }

    // Replaces what is at that path, and makes the directories on its way. False if a file is in their place, or if it
    // would turn a directory into a file or a file into a directory.
    bool put(FileNode node);
    void erase(std::string_view path);
    // These two take the path of a file that exists.
    void resize(std::string_view path, int64_t size, int64_t date);
    void overwrite(std::string_view path, int64_t position, ByteView bytes, int64_t date);

    bool operator==(const FileTree& other) const { return &all() == &other.all() || all() == other.all(); }

private:
    Shared<Map> nodes_;
    int64_t usedBytes_ = 0;
};

}  // namespace softkey::midp
