#include "midp/saves/file_tree.h"

#include <algorithm>
#include <cstring>

#include "base/text.h"

namespace softkey::midp {
namespace {

// The fileconn.dir properties name those below the drives.
constexpr std::string_view kBuiltInDirectories[] = {"C",       "E",          "C/photos",     "C/videos", "C/music",
                                                    "C/tones", "C/graphics", "C/recordings", "C/private"};

}  // namespace

bool isLegalFileName(std::string_view name) {
    const auto illegal = [](uint8_t byte) { return byte < ' ' || std::strchr("/\\:*?\"<>|", byte) != nullptr; };
    return !name.empty() && name.size() <= 255 && name != "." && name != ".." && std::ranges::none_of(name, illegal) &&
           toUtf8(toUtf16(name)) == name;
}

bool isLegalFilePath(std::string_view path) {
    if (path.size() > kMaxPathLength) return false;
    for (size_t slash = 0; (slash = path.rfind('/')) != std::string_view::npos; path = path.substr(0, slash)) {
        if (!isLegalFileName(path.substr(slash + 1))) return false;
    }
    return std::ranges::count(kDrives, path) != 0;
}

bool isBuiltIn(const FileNode& node) {
    return node.isDirectory && node.modified == 0 && std::ranges::count(kBuiltInDirectories, node.path) != 0;
}

FileTree::FileTree() {
    for (const std::string_view path : kBuiltInDirectories) nodes_.edit()[asciiLower(path)] = {std::string(path), true};
}

const FileNode* FileTree::find(std::string_view path) const {
    const auto found = nodes_->find(asciiLower(path));
    return found == nodes_->end() ? nullptr : &found->second;
}

bool FileTree::put(FileNode node) {
    if (const size_t slash = node.path.rfind('/'); slash != std::string::npos) {
        const std::string parentPath = node.path.substr(0, slash);
        const FileNode* parent = find(parentPath);
        if (parent ? !parent->isDirectory : !put({parentPath, true, node.modified})) return false;
    }
    const FileNode* old = find(node.path);
    if (old && old->isDirectory != node.isDirectory) {
        // A game may have deleted an empty built-in directory, and given its name to a file.
        const std::string inside = asciiLower(node.path) + '/';
        const auto next = nodes_->lower_bound(inside);
        const bool isEmpty = next == nodes_->end() || !next->first.starts_with(inside);
        if (!isBuiltIn(*old) || !isEmpty || node.path.find('/') == std::string::npos) return false;
    }
    erase(node.path);
    usedBytes_ += std::ssize(*node.contents);
    const std::string key = asciiLower(node.path);
    nodes_.edit()[key] = std::move(node);
    return true;
}

void FileTree::erase(std::string_view path) {
    const FileNode* node = find(path);
    if (!node) return;
    usedBytes_ -= std::ssize(*node->contents);
    nodes_.edit().erase(asciiLower(path));
}

void FileTree::resize(std::string_view path, int64_t size, int64_t date) {
    FileNode& node = nodes_.edit().at(asciiLower(path));
    Bytes& contents = node.contents.edit();
    usedBytes_ += size - std::ssize(contents);
    contents.resize(size);
    // Copying each time would let a game stall the PC a byte at a time, and never copying would outgrow the quota.
    if (contents.size() < contents.capacity() / 4) contents.shrink_to_fit();
    node.modified = date;
}

void FileTree::overwrite(std::string_view path, int64_t position, ByteView bytes, int64_t date) {
    FileNode& node = nodes_.edit().at(asciiLower(path));
    resize(path, std::max<int64_t>(std::ssize(*node.contents), position + std::ssize(bytes)), date);
    std::ranges::copy(bytes, node.contents.edit().begin() + position);
}

}  // namespace softkey::midp
