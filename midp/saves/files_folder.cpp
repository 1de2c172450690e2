#include "midp/saves/files_folder.h"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/file_names.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "midp/saves/saves_file.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFormatFile = "format";

fs::path onDisk(const fs::path& folder, const std::string& path) {
    return folder / toPath(pathOnDisk(path));
}

struct FolderScan {
    const fs::path& folder;
    FileTree& tree;
    std::vector<std::string>& notes;
    std::set<std::string> taken;

    bool take(const std::string& path, fs::file_status status) {
        const bool isDirectory = fs::is_directory(status);
        if (!(isDirectory || fs::is_regular_file(status)) || !isLegalFilePath(path) || taken.contains(asciiLower(path)))
            return false;
        const FileNode* old = tree.find(path);
        if (!old && tree.all().size() >= kMaxFiles + FileTree().all().size()) return false;
        try {
            const auto modified = std::chrono::file_clock::to_sys(fs::last_write_time(onDisk(folder, path)));
            FileNode node{path, isDirectory, toMillis(modified.time_since_epoch()) / 1000 * 1000};
            const int64_t room = kFileQuota - tree.usedBytes() + (old ? std::ssize(*old->contents) : 0);
            if (!isDirectory)
                node.contents.edit() = readFile(pathText(onDisk(folder, path)), std::max<int64_t>(room, 0));
            node.contents.edit().shrink_to_fit();
            return tree.put(std::move(node));
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    void visit(const std::string& path) {
        std::error_code error;
        const fs::file_status status = fs::symlink_status(onDisk(folder, path), error);
        if (!fs::exists(status)) return;
        if (!take(path, status)) return leaveOut(path);
        taken.insert(asciiLower(path));
        if (!fs::is_directory(status)) return;
        std::set<std::string> paths;
        for (const auto& entry : fs::directory_iterator(onDisk(folder, path), error))
            paths.insert(path + '/' + nameFromDisk(pathText(entry.path().filename())));
        if (error) leaveOut(path);
        for (const std::string& inner : paths) visit(inner);
    }

    void leaveOut(const std::string& path) {
        notes.push_back("the game does not see " + path +
                        ": it is a link, unreadable, too large, or has a name that phones refuse");
    }
};

}  // namespace

bool isFilesFolderOfVersion1(const fs::path& folder) {
    std::error_code error;
    return fs::is_regular_file(folder / kFormatFile, error);
}

bool takeFilesFolder(const fs::path& folder, FileTree& tree, std::vector<std::string>& notes) {
    if (isFilesFolderOfVersion1(folder)) {
        std::string format;
        std::getline(std::ifstream(folder / kFormatFile), format);
        if (!format.empty() && format != "softkey-files 1")
            throw SavesError(folder, "written by a later release of Softkey");
    }
    FolderScan scan{folder, tree, notes};
    for (const char* drive : kDrives) scan.visit(drive);
    return std::ranges::any_of(scan.taken, [](const std::string& path) { return path.find('/') != std::string::npos; });
}

void writeFilesFolder(const fs::path& folder, const FileTree& tree) {
    std::error_code error;
    if (fs::exists(folder, error) && !fs::is_empty(folder, error)) throw SavesError(folder, "it is not empty");
    for (const auto& [key, node] : tree.all()) {
        if (!node.isDirectory) {
            writeSavesImage(onDisk(folder, node.path), *node.contents);
        } else if (!isBuiltIn(node)) {
            fs::create_directories(onDisk(folder, node.path), error);
            if (error) throw SavesError(onDisk(folder, node.path), error);
        }
    }
}

}  // namespace softkey::midp
