#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/os/file_descriptor.h"
#include "base/shared.h"
#include "base/types.h"

namespace softkey::midp::io {

struct FileNode {
    // From the drive's letter, without a final slash: "C/games/level.dat".
    std::string path;
    bool isDirectory = false;
    int64_t modified = 0;
    Shared<Bytes> contents;
};

// By path in lower case, because phones' file systems ignore case. A directory comes before what it holds.
using FileTree = std::map<std::string, FileNode>;

inline constexpr int64_t kFileQuota = 64 << 20;
inline constexpr size_t kMaxFiles = 4096;
inline constexpr size_t kMaxPathLength = 1024;
inline constexpr const char* kDrives[] = {"C", "E"};

bool isLegalFileName(std::string_view name);

// A game's files on disk. Every step of a path is opened without following links, so none leads out of the folder.
// Faults are IOExceptions.
class FileFolder {
public:
    explicit FileFolder(std::filesystem::path root) : root_(std::move(root)) {}

    // Adds to `leftOut` what the game cannot be shown: links, devices, illegal names, and what exceeds the quota.
    FileTree load(std::vector<std::string>& leftOut) const;

    void create(const FileNode& node) const;
    void remove(const FileNode& node) const;
    void rename(const FileNode& node, const std::string& newPath) const;
    void write(const FileNode& node, int64_t position, ByteView bytes, int64_t date) const;
    void truncate(const FileNode& node, int64_t size) const;
    // Copies the folder to NAME.backup.
    void backUp() const;
    void replaceWith(const FileTree& tree) const;

private:
    void store(const FileNode& node) const;
    // The directory that holds the path, made if need be.
    FileDescriptor parentOf(const std::string& path) const;
    FileDescriptor openForWriting(const FileNode& node, int flags = 0) const;

    std::filesystem::path root_;
};

}  // namespace softkey::midp::io
