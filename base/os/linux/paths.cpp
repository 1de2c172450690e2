#include "base/os/paths.h"

namespace softkey {

std::string pathText(const std::filesystem::path& path) {
    return path.native();
}

std::filesystem::path toPath(std::string_view text) {
    return text;
}

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::absolute(path, error);
}

std::filesystem::path realPath(const std::filesystem::path& path, std::error_code& error) {
    return std::filesystem::canonical(path, error);
}

std::vector<std::string> rootFolders() {
    return {"/"};
}

bool isHiddenFile(const std::filesystem::path& path) {
    return path.filename().native().starts_with('.');
}

}  // namespace softkey
