#include "midp/io/file_system.h"

namespace softkey::midp::io {
namespace {

using Path = const std::string&;

constexpr Time kFileByteCost{10};

// In the order of the constants of softkey.io.file.Files.
enum class FileKind { Absent, File, Directory };

FileKind kindOfFile(vm::Vm& vm, Path path) {
    const FileNode* node = FileSystem(vm).find(path);
    if (!node) return FileKind::Absent;
    return node->isDirectory ? FileKind::Directory : FileKind::File;
}

std::vector<std::string> listDirectory(vm::Vm& vm, Path path) {
    std::vector<std::string> names;
    for (const FileNode* node : FileSystem(vm).below(path, false)) {
        names.push_back(node->path.substr(path.size() + 1) + (node->isDirectory ? "/" : ""));
        vm.charge(kFileEntryCost);
    }
    return names;
}

int64_t sizeOfDirectory(vm::Vm& vm, Path path, bool recursive) {
    int64_t total = 0;
    for (const FileNode* node : FileSystem(vm).below(path, recursive)) {
        total += std::ssize(*node->contents);
        vm.charge(kFileEntryCost);
    }
    return total;
}

int32_t readFromFile(vm::Vm& vm, Path path, int64_t position, std::span<uint8_t> buffer, int32_t offset,
                     int32_t length) {
    const Bytes& contents = *FileSystem(vm).file(path).contents;
    if (position < 0 || position >= std::ssize(contents)) return -1;
    const int64_t count = std::min<int64_t>(length, std::ssize(contents) - position);
    std::copy_n(contents.begin() + position, count, vm::slice(buffer, offset, length).begin());
    vm.charge(kFileByteCost * count);
    return static_cast<int32_t>(count);
}

void writeToFile(vm::Vm& vm, Path path, int64_t position, ByteView bytes, int32_t offset, int32_t length) {
    FileSystem(vm).write(path, position, vm::slice(bytes, offset, length));
    vm.charge(kFileByteCost * length);
}

}  // namespace

void bindFileSystem(vm::NativeTable& natives) {
    natives.in("softkey/io/file/Files")
        .bind("isLegalName", [](Path name) { return isLegalFileName(name); })
        .bind<kindOfFile>("kindOf")
        .bind<listDirectory>("list")
        .bind<sizeOfDirectory>("directorySize")
        .bind<readFromFile>("read")
        .bind<writeToFile>("write")
        .bind("size", [](vm::Vm& vm, Path path) -> int64_t { return std::ssize(*FileSystem(vm).file(path).contents); })
        .bind("modified",
              [](vm::Vm& vm, Path path) {
                  const FileNode* node = FileSystem(vm).find(path);
                  return node ? node->modified : 0;
              })
        .bind("totalBytes", [] { return kFileQuota; })
        .bind("usedBytes", [](vm::Vm& vm) { return FileSystem(vm).usedBytes(); })
        .bind("create", [](vm::Vm& vm, Path path, bool isDirectory) { FileSystem(vm).create(path, isDirectory); })
        .bind("delete", [](vm::Vm& vm, Path path) { FileSystem(vm).remove(path); })
        .bind("rename", [](vm::Vm& vm, Path path, Path newName) { FileSystem(vm).rename(path, newName); })
        .bind("save", [](vm::Vm& vm, Path path) { FileSystem(vm).save(path); })
        .bind("truncate", [](vm::Vm& vm, Path path, int64_t size) { FileSystem(vm).truncate(path, size); });
}

}  // namespace softkey::midp::io
