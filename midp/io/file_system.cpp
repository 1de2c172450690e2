#include "midp/io/file_system.h"

#include "base/text.h"

namespace softkey::midp::io {
namespace {

// The fileconn.dir properties name these.
constexpr const char* kStandardDirectories[] = {"photos",   "videos",     "music",  "tones",
                                                "graphics", "recordings", "private"};
constexpr std::chrono::microseconds kFileChangeCost{20};

FileTree initialTree(vm::Vm& vm, const FileStorage& storage) {
    std::vector<std::string> leftOut;
    FileTree tree = storage.folder ? storage.folder->load(leftOut) : FileTree{};
    for (const std::string& path : leftOut) {
        vm.log(vm::LogLevel::Info, "files",
               "the game does not see " + path +
                   ": it is a link, unreadable, too large, or has a name that phones refuse");
    }
    const auto addDirectory = [&](const std::string& path) {
        tree.try_emplace(asciiLower(path), FileNode{path, true});
    };
    for (const char* drive : kDrives) addDirectory(drive);
    for (const char* name : kStandardDirectories) addDirectory(std::string("C/") + name);
    return tree;
}

}  // namespace

FileSystem& FileSystem::of(vm::Vm& vm) {
    auto& files = vm.state<FileSystem>();
    if (files.loaded_) return files;
    auto& storage = vm.service<FileStorage>();
    if (!storage.initial) storage.initial.emplace(initialTree(vm, storage));
    files.tree_ = storage.initial.value();
    for (const auto& [key, node] : *files.tree_) files.usedBytes_ += std::ssize(*node.contents);
    files.loaded_ = true;
    return files;
}

const FileNode* FileSystem::find(const std::string& path) const {
    const auto found = tree_->find(asciiLower(path));
    return found == tree_->end() ? nullptr : &found->second;
}

const FileNode& FileSystem::file(const std::string& path) const {
    const FileNode* node = find(path);
    if (!node || node->isDirectory) throw vm::IoError(path + (node ? " is a directory" : " does not exist"));
    return *node;
}

std::vector<const FileNode*> FileSystem::below(const std::string& path, bool recursive) const {
    const std::string prefix = asciiLower(path) + "/";
    std::vector<const FileNode*> nodes;
    for (auto next = tree_->lower_bound(prefix); next != tree_->end() && next->first.starts_with(prefix);) {
        const size_t slash = recursive ? std::string::npos : next->first.find('/', prefix.size());
        if (slash == std::string::npos) {
            nodes.push_back(&next++->second);
        } else {
            // Past all that the subdirectory holds.
            next = tree_->lower_bound(next->first.substr(0, slash) + static_cast<char>('/' + 1));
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

template <class Change>
void FileSystem::writeThrough(vm::Vm& vm, const Change& change) {
    vm.charge(kFileChangeCost);
    auto& storage = vm.service<FileStorage>();
    if (!storage.folder) return;
    try {
        // After a restore the disk holds another history.
        if (revision_ != storage.revision || storage.isHalfReplaced) {
            if (!storage.isHalfReplaced) storage.folder->backUp();
            storage.isHalfReplaced = true;
            storage.folder->replaceWith(*tree_);
            storage.isHalfReplaced = false;
        }
        revision_ = ++storage.revision;
        change(*storage.folder);
    } catch (const vm::JavaError& error) {
        // It may have copied every file before it failed.
        vm.charge(Time{usedBytes_} + kFileChangeCost * std::ssize(*tree_));
        vm.log(vm::LogLevel::Error, "files", std::string("the game's file was not written: ") + error.what());
        throw;
    }
}

void FileSystem::create(vm::Vm& vm, const std::string& path, bool isDirectory) {
    const FileNode node{freePath(path), isDirectory, vm.date()};
    if (tree_->size() >= kMaxFiles) throw vm::IoError("too many files");
    writeThrough(vm, [&](const FileFolder& folder) { folder.create(node); });
    tree_.edit()[asciiLower(path)] = node;
}

void FileSystem::remove(vm::Vm& vm, const std::string& path) {
    const FileNode& node = movable(path);
    if (!below(path, false).empty()) throw vm::IoError(path + " is not empty");
    writeThrough(vm, [&](const FileFolder& folder) { folder.remove(node); });
    usedBytes_ -= std::ssize(*node.contents);
    tree_.edit().erase(asciiLower(path));
}

void FileSystem::rename(vm::Vm& vm, const std::string& path, const std::string& newName) {
    std::vector<FileNode> moved{movable(path)};
    const std::string newPath = freePath(path.substr(0, path.rfind('/') + 1) + newName);
    for (const FileNode* node : below(path, true)) {
        vm.charge(kFileEntryCost);
        if (node->path.size() - path.size() + newPath.size() > kMaxPathLength) throw vm::IoError("path too long");
        moved.push_back(*node);
    }
    writeThrough(vm, [&](const FileFolder& folder) { folder.rename(moved.front(), newPath); });
    for (FileNode& node : moved) {
        tree_.edit().erase(asciiLower(node.path));
        node.path.replace(0, path.size(), newPath);
        tree_.edit()[asciiLower(node.path)] = node;
    }
}

void FileSystem::write(vm::Vm& vm, const std::string& path, int64_t position, ByteView bytes) {
    const int64_t size = std::ssize(*file(path).contents);
    position = std::clamp<int64_t>(position, 0, size);
    const int64_t growth = std::max<int64_t>(0, position + std::ssize(bytes) - size);
    if (usedBytes_ + growth > kFileQuota) throw vm::IoError("the file system is full");
    writeThrough(vm, [&](const FileFolder& folder) { folder.write(file(path), position, bytes, vm.date()); });
    FileNode& node = tree_.edit()[asciiLower(path)];
    node.contents.edit().resize(size + growth);
    std::ranges::copy(bytes, node.contents.edit().begin() + position);
    node.modified = vm.date();
    usedBytes_ += growth;
}

void FileSystem::truncate(vm::Vm& vm, const std::string& path, int64_t size) {
    const int64_t excess = std::ssize(*file(path).contents) - size;
    if (size < 0) throw vm::IllegalArgumentError("negative size");
    if (excess <= 0) return;
    writeThrough(vm, [&](const FileFolder& folder) { folder.truncate(file(path), size); });
    FileNode& node = tree_.edit()[asciiLower(path)];
    Bytes& contents = node.contents.edit();
    contents.resize(size);
    // Copying each time would let a game stall the PC a byte at a time, and never copying would outgrow the quota.
    if (contents.size() < contents.capacity() / 4) contents.shrink_to_fit();
    node.modified = vm.date();
    usedBytes_ -= excess;
}

}  // namespace softkey::midp::io
