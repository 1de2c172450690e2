#pragma once

#include "midp/saves/phone_saves.h"
#include "vm/native/native_table.h"

namespace softkey::midp::io {

inline constexpr Time kFileEntryCost{2000};

// The rules of a phone's file system, over the files in its saves. Paths are in FileNode's form, in any case.
class FileSystem {
public:
    explicit FileSystem(vm::Vm& vm) : vm_(vm), saves_(vm.service<PhoneSaves>()) {}

    const FileNode* find(const std::string& path) const { return tree().find(path); }
    // Throws IOException unless there is such a file.
    const FileNode& file(const std::string& path) const;
    // What a directory holds, in order of name.
    std::vector<const FileNode*> below(const std::string& path, bool recursive) const;
    int64_t usedBytes() const { return tree().usedBytes(); }

    void create(const std::string& path, bool isDirectory);
    void remove(const std::string& path);
    void rename(const std::string& path, const std::string& newName);
    void write(const std::string& path, int64_t position, ByteView bytes);
    void truncate(const std::string& path, int64_t size);
    // The game has finished with the file, so it goes to disk.
    void save(const std::string& path) { saves_.saveFiles(vm_, {path}); }

private:
    // Throws IOException for a drive or for nothing.
    const FileNode& movable(const std::string& path) const;
    // Throws IOException unless the path is free. Spells its directory as that is stored.
    std::string freePath(const std::string& path) const;
    const FileTree& tree() const { return saves_.files(vm_); }

    vm::Vm& vm_;
    PhoneSaves& saves_;
};

void bindFileSystem(vm::NativeTable& natives);

}  // namespace softkey::midp::io
