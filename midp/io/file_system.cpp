#include "midp/io/file_system.h"

#include "base/text.h"

namespace softkey::midp::io {
namespace {

constexpr std::chrono::microseconds kFileChangeCost{20};

}  // namespace

const FileNode& FileSystem::file(const std::string& path) const {
    const FileNode* node = find(path);
    if (!node || node->isDirectory) throw vm::IoError(path + (node ? " is a directory" : " does not exist"));
    return *node;
}

std::vector<const FileNode*> FileSystem::below(const std::string& path, bool recursive) const {
    const std::string prefix = asciiLower(path) + "/";
    const FileTree::Map& tree = this->tree().all();
    std::vector<const FileNode*> nodes;
    for (auto next = tree.lower_bound(prefix); next != tree.end() && next->first.starts_with(prefix);) {
        const size_t slash = recursive ? std::string::npos : next->first.find('/', prefix.size());
        if (slash == std::string::npos) {
            nodes.push_back(&next++->second);
        } else {
            // Past all that the subdirectory holds.
            next = tree.lower_bound(next->first.substr(0, slash) + static_cast<char>('/' + 1));
        }
    }
    return nodes;
}

const FileNode& FileSystem::movable(const std::string& path) const {
    const FileNode* node = find(path);
    if (!node || path.find('/') == std::string::npos)
        throw vm::IoError(path + (node ? " is a root" : " does not exist"));
    return *node;
}

std::string FileSystem::freePath(const std::string& path) const {
    const size_t slash = path.rfind('/');
    const FileNode* parent = slash == std::string::npos ? nullptr : find(path.substr(0, slash));
    if (find(path)) throw vm::IoError(path + " exists");
    if (!parent || !parent->isDirectory) throw vm::IoError("no directory to hold " + path);
    if (!isLegalFileName(path.substr(slash + 1)) || path.size() > kMaxPathLength)
        throw vm::IoError("illegal name " + path);
    return parent->path + path.substr(slash);
}

void FileSystem::create(const std::string& path, bool isDirectory) {
    const FileNode node{freePath(path), isDirectory, vm_.date()};
    if (tree().all().size() >= kMaxFiles) throw vm::IoError("too many files");
    vm_.charge(kFileChangeCost);
    saves_.editFile(vm_, path).put(node);
}

void FileSystem::remove(const std::string& path) {
    movable(path);
    if (!below(path, false).empty()) throw vm::IoError(path + " is not empty");
    vm_.charge(kFileChangeCost);
    saves_.editFile(vm_, path).erase(path);
}

void FileSystem::rename(const std::string& path, const std::string& newName) {
    // With a slash in it, a directory could be moved into itself.
    if (!isLegalFileName(newName)) throw vm::IoError("illegal name " + newName);
    std::vector<FileNode> moved{movable(path)};
    const std::string newPath = freePath(path.substr(0, path.rfind('/') + 1) + newName);
    for (const FileNode* node : below(path, true)) {
        vm_.charge(kFileEntryCost);
        if (node->path.size() - path.size() + newPath.size() > kMaxPathLength) throw vm::IoError("path too long");
        moved.push_back(*node);
    }
    vm_.charge(kFileChangeCost);
    for (FileNode& node : moved) {
        saves_.editFile(vm_, node.path).erase(node.path);
        node.path.replace(0, path.size(), newPath);
        saves_.editFile(vm_, node.path).put(node);
    }
    // Careful games put a finished save in place in this way.
    saves_.saveFiles(vm_, {path, newPath});
}

void FileSystem::write(const std::string& path, int64_t position, ByteView bytes) {
    const int64_t size = std::ssize(*file(path).contents);
    position = std::clamp<int64_t>(position, 0, size);
    const int64_t growth = std::max<int64_t>(0, position + std::ssize(bytes) - size);
    if (usedBytes() + growth > kFileQuota) throw vm::IoError("the file system is full");
    vm_.charge(kFileChangeCost);
    saves_.editFile(vm_, path).overwrite(path, position, bytes, vm_.date());
}

void FileSystem::truncate(const std::string& path, int64_t size) {
    if (size < 0) throw vm::IllegalArgumentError("negative size");
    if (size >= std::ssize(*file(path).contents)) return;
    vm_.charge(kFileChangeCost);
    saves_.editFile(vm_, path).resize(path, size, vm_.date());
}

}  // namespace softkey::midp::io
