#include "midp/io/file_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "base/text.h"
#include "midp/io/system_call.h"

namespace softkey::midp::io {
namespace {

constexpr const char* kVersionFile = "format";
constexpr std::string_view kVersionText = "softkey-files 1\n";
constexpr int kDirectoryFlags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;

const char* lastName(const std::string& path) {
    return path.c_str() + (path.rfind('/') + 1);
}

Bytes readAll(int directory, const std::string& path, size_t size) {
    const FileDescriptor file(
        checked(openat(directory, lastName(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC), path));
    Bytes bytes(size);
    size_t done = 0;
    while (const ssize_t count = checked(read(file.get(), bytes.data() + done, size - done), path)) done += count;
    bytes.resize(done);
    return bytes;
}

std::vector<std::string> sortedNamesIn(int directory, const std::string& path) {
    dirent** entries = nullptr;
    const int count = checked(scandirat(directory, ".", &entries, nullptr, nullptr), path);
    std::vector<std::string> names;
    for (dirent* entry : std::span(entries, count)) {
        names.emplace_back(entry->d_name);
        std::free(entry);
    }
    std::free(entries);
    std::erase_if(names, [](const std::string& name) { return name == "." || name == ".."; });
    std::sort(names.begin(), names.end());
    return names;
}

struct FolderScan {
    FileTree tree;
    std::vector<std::string>& leftOut;
    int64_t room = kFileQuota;

    void visit(int parent, const std::string& path) {
        struct stat status {};
        if (fstatat(parent, lastName(path), &status, AT_SYMLINK_NOFOLLOW) != 0) return;
        const bool isDirectory = S_ISDIR(status.st_mode);
        const bool isFile = S_ISREG(status.st_mode) && status.st_size <= room && path.find('/') != std::string::npos;
        if (!(isDirectory || isFile) || !isLegalFileName(lastName(path)) || path.size() > kMaxPathLength ||
            tree.size() >= kMaxFiles || tree.contains(asciiLower(path)) ||
            faccessat(parent, lastName(path), R_OK, 0) != 0) {
            leftOut.push_back(path);
            return;
        }
        FileNode& node = tree[asciiLower(path)] = {path, isDirectory, status.st_mtim.tv_sec * 1000};
        if (isFile) {
            node.contents.edit() = readAll(parent, path, status.st_size);
            room -= status.st_size;
            return;
        }
        const FileDescriptor directory(checked(openat(parent, lastName(path), kDirectoryFlags | O_NOFOLLOW), path));
        const std::string prefix = path + "/";
        for (const std::string& name : sortedNamesIn(directory.get(), path)) visit(directory.get(), prefix + name);
    }
};

}  // namespace

bool isLegalFileName(std::string_view name) {
    const auto illegal = [](uint8_t byte) { return byte < ' ' || std::strchr("/\\:*?\"<>|", byte) != nullptr; };
    return !name.empty() && name.size() <= 255 && name != "." && name != ".." && std::ranges::none_of(name, illegal) &&
           toUtf8(toUtf16(name)) == name;
}

FileTree FileFolder::load(std::vector<std::string>& leftOut) const {
    const FileDescriptor root(open(root_.c_str(), kDirectoryFlags));
    if (!root && errno == ENOENT) return {};
    checked(root.get(), root_);
    // A folder that the user made has no version yet.
    if (faccessat(root.get(), kVersionFile, F_OK, 0) == 0) {
        const Bytes version = readAll(root.get(), kVersionFile, kVersionText.size());
        if (!version.empty() && !std::ranges::equal(version, kVersionText)) {
            throw vm::IoError(root_.string() + " was written by a later release of Softkey");
        }
    }
    FolderScan scan{{}, leftOut};
    for (const char* drive : kDrives) scan.visit(root.get(), drive);
    return std::move(scan.tree);
}

FileDescriptor FileFolder::parentOf(const std::string& path) const {
    std::error_code shownByOpen;
    std::filesystem::create_directories(root_, shownByOpen);
    FileDescriptor directory(checked(open(root_.c_str(), kDirectoryFlags), root_));
    if (const FileDescriptor version(
            openat(directory.get(), kVersionFile, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        version) {
        checked(::write(version.get(), kVersionText.data(), kVersionText.size()), root_);
    }
    for (size_t start = 0, end = 0; (end = path.find('/', start)) != std::string::npos; start = end + 1) {
        const std::string name = path.substr(start, end - start);
        mkdirat(directory.get(), name.c_str(), 0777);
        directory = FileDescriptor(checked(openat(directory.get(), name.c_str(), kDirectoryFlags | O_NOFOLLOW), path));
    }
    return directory;
}

FileDescriptor FileFolder::openForWriting(const FileNode& node, int flags) const {
    flags |= O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    return FileDescriptor(checked(openat(parentOf(node.path).get(), lastName(node.path), flags, 0666), node.path));
}

void FileFolder::create(const FileNode& node) const {
    if (node.isDirectory) {
        checked(mkdirat(parentOf(node.path).get(), lastName(node.path), 0777), node.path);
    } else {
        openForWriting(node, O_CREAT | O_EXCL);
    }
}

void FileFolder::remove(const FileNode& node) const {
    const FileDescriptor parent = parentOf(node.path);
    const int result = unlinkat(parent.get(), lastName(node.path), node.isDirectory ? AT_REMOVEDIR : 0);
    if (errno != ENOENT) checked(result, node.path);
}

void FileFolder::rename(const FileNode& node, const std::string& newPath) const {
    const FileDescriptor parent = parentOf(node.path);
    // The phone's own directories reach the disk only when they are needed.
    if (node.isDirectory) mkdirat(parent.get(), lastName(node.path), 0777);
    if (faccessat(parent.get(), lastName(newPath), F_OK, AT_SYMLINK_NOFOLLOW) == 0)
        throw vm::IoError(newPath + " exists");
    checked(renameat(parent.get(), lastName(node.path), parent.get(), lastName(newPath)), node.path);
}

void FileFolder::write(const FileNode& node, int64_t position, ByteView bytes, int64_t date) const {
    const FileDescriptor file = openForWriting(node);
    // Room first, so that a full disk leaves the old contents whole.
    const int64_t size = std::ssize(*node.contents);
    const int64_t growth = position + std::ssize(bytes) - size;
    if (growth > 0 && position < size && fallocate(file.get(), FALLOC_FL_KEEP_SIZE, size, growth) != 0 &&
        errno != EOPNOTSUPP) {
        checked(-1, node.path);
    }
    while (!bytes.empty()) {
        const ssize_t count = checked(pwrite(file.get(), bytes.data(), bytes.size(), position), node.path);
        bytes = bytes.subspan(count);
        position += count;
    }
    const timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = date / 1000}};
    futimens(file.get(), times);
}

void FileFolder::truncate(const FileNode& node, int64_t size) const {
    checked(ftruncate(openForWriting(node).get(), size), node.path);
}

void FileFolder::store(const FileNode& node) const {
    if (node.isDirectory) {
        parentOf(node.path + "/");
    } else {
        openForWriting(node, O_CREAT | O_TRUNC);
        write(node, 0, *node.contents, node.modified);
    }
}

void FileFolder::backUp() const {
    const FileFolder backup(root_.string() + ".backup");
    std::vector<std::string> leftAlone;
    const FileTree tree = load(leftAlone);
    std::error_code overwrittenInstead;
    std::filesystem::remove_all(backup.root_, overwrittenInstead);
    for (const auto& [key, node] : tree) backup.store(node);
}

void FileFolder::replaceWith(const FileTree& tree) const {
    std::vector<std::string> leftAlone;
    const FileTree previous = load(leftAlone);
    const auto alsoIn = [](const FileTree& other, const std::string& key, const FileNode& node) {
        const auto found = other.find(key);
        return found != other.end() && found->second.path == node.path &&
               found->second.isDirectory == node.isDirectory && *found->second.contents == *node.contents;
    };
    // Backward, so that a directory is empty when its turn comes.
    std::for_each(previous.rbegin(), previous.rend(), [&](const FileTree::value_type& old) {
        const std::string inside = old.second.path + "/";
        const bool holdsOthers =
            std::ranges::any_of(leftAlone, [&](const std::string& path) { return path.starts_with(inside); });
        if (!holdsOthers && !alsoIn(tree, old.first, old.second)) remove(old.second);
    });
    for (const auto& [key, node] : tree) {
        if (!alsoIn(previous, key, node)) store(node);
    }
}

}  // namespace softkey::midp::io
