#include "host/library/places.h"

#include <filesystem>

#include "base/os/paths.h"
#include "base/os/process.h"
#include "midp/suite/suite_files.h"

namespace softkey::host {

namespace fs = std::filesystem;

std::string samplesFolder() {
    const fs::path programFolder = toPath(canonicalPath(programPath())).parent_path();
    std::error_code error;
    return canonicalPath(pathText(
        programFolder / (fs::is_directory(programFolder / "samples", error) ? "samples" : SOFTKEY_INSTALLED_SAMPLES)));
}

std::string canonicalPath(const std::string& path) {
    std::error_code error;
    const std::string file = midp::fileOnDisk(path);
    const fs::path resolved = realPath(toPath(file), error);
    return error ? path : pathText(resolved) + pathText(toPath(path)).substr(file.size());
}

}  // namespace softkey::host
