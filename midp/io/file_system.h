#pragma once

#include <optional>

#include "midp/io/file_folder.h"
#include "vm/native/native_table.h"

namespace softkey::midp::io {

inline constexpr Time kFileEntryCost{2000};

// What lies behind a phone's files, and outlasts a restore.
struct FileStorage {
    FileStorage() = default;
    explicit FileStorage(const std::filesystem::path& root) : folder(root) {}

    std::optional<FileFolder> folder;
    // The files as the run found them, for a phone that goes back to before it first looked.
    std::optional<Shared<FileTree>> initial;
    // Of the tree that the folder holds.
    uint64_t revision = 0;
    // While it holds a mix of two trees, which must not displace the backup.
    bool isHalfReplaced = false;
};

// A phone's files, which are guest state. Each change is made on disk first, and if that fails it is not made.
// Paths are in FileNode's form, in any case.
class FileSystem : public vm::Native<FileSystem> {
public:
    static FileSystem& of(vm::Vm& vm);

    const FileNode* find(const std::string& path) const;
    // Throws IOException unless there is such a file.
    const FileNode& file(const std::string& path) const;
    // What a directory holds, in order of name.
    std::vector<const FileNode*> below(const std::string& path, bool recursive) const;
    int64_t usedBytes() const { return usedBytes_; }

    void create(vm::Vm& vm, const std::string& path, bool isDirectory);
    void remove(vm::Vm& vm, const std::string& path);
    void rename(vm::Vm& vm, const std::string& path, const std::string& newName);
    void write(vm::Vm& vm, const std::string& path, int64_t position, ByteView bytes);
    void truncate(vm::Vm& vm, const std::string& path, int64_t size);

private:
    // Throws IOException for a drive or for nothing.
    const FileNode& movable(const std::string& path) const;
    // Throws IOException unless the path is free. Spells its directory as that is stored.
    std::string freePath(const std::string& path) const;
    template <class Change>
    void writeThrough(vm::Vm& vm, const Change& change);

    bool loaded_ = false;
    Shared<FileTree> tree_;
    int64_t usedBytes_ = 0;
    uint64_t revision_ = 0;
};

void bindFileSystem(vm::NativeTable& natives);

}  // namespace softkey::midp::io
