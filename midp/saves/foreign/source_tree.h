#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/types.h"

namespace softkey::midp {

// The files that a player offers for import, on disk or in a ZIP. Paths have forward slashes, and a ZIP counts as a
// folder in them. Faults are SavesErrors.
class SourceTree {
public:
    struct File {
        uint64_t size = 0;
        // Gives at least so many of the first bytes, if there are that many.
        std::function<Bytes(size_t count)> read;
    };
    using Folder = std::map<std::string, File>;

    explicit SourceTree(std::string root) : root_(std::move(root)) {}
    // Links to folders are not followed.
    static SourceTree ofFolder(const std::string& path, bool withSubfolders);
    static SourceTree ofZip(const std::string& path);

    // The path starts at the root.
    void add(const std::string& path, File file);

    const std::string& root() const { return root_; }
    // By their whole paths.
    const std::map<std::string, Folder>& folders() const { return folders_; }
    Bytes read(const std::string& folder, const std::string& name) const;

private:
    std::string root_;
    std::map<std::string, Folder> folders_;
    size_t fileCount_ = 0;
};

inline std::string parentOf(const std::string& path) {
    return path.substr(0, path.rfind('/'));
}
inline std::string lastNameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

}  // namespace softkey::midp
