#include "host/core/script/picture_paths.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/file_names.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

fs::path resolvedPath(const fs::path& path) {
    fs::path whole = absolutePath(path);
    std::error_code absent;
    fs::path resolved = realPath(whole, absent);
    if (!absent) return resolved;
    if (!whole.has_relative_path()) return whole;
    // A name is looked up again once its folder is resolved, since "absent/../link" leads to a link.
    resolved = resolvedPath(whole.parent_path());
    if (whole.filename() == "..") return resolved.parent_path();
    if (whole.filename() == "." || !whole.has_filename()) return resolved;
    const fs::path real = realPath(resolved / whole.filename(), absent);
    return absent ? resolved / whole.filename() : real;
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
    return pathText(file).starts_with(pathText(folder / ""));
}

std::string permittedPicture(const std::string& asked, const std::vector<fs::path>& folders) {
    const fs::path file = resolvedPath(toPath(asked));
    if (asked.find('\0') != std::string::npos || !hasExtension(pathText(file), ".png")) {
        throw UsageError("a script can save only files named .png");
    }
    if (!isPlainOnDisk(pathText(toPath(asked).relative_path())))
        throw UsageError(asked + " is no name for a file on Windows");
    if (fs::is_symlink(file)) throw UsageError(pathText(file) + " is a link to nothing");
    if (std::ranges::any_of(folders, [&file](const fs::path& folder) { return liesWithin(file, folder); }))
        return pathText(file);
    throw UsageError(fmt::format("{} is outside the script's folder; allow it with --pictures-dir {}", pathText(file),
                                 pathText(file.parent_path())));
}

}  // namespace

void confinePictures(Script& script, const std::string& grantedFolder, bool updatesScreens) {
    std::vector<fs::path> folders{resolvedPath(absolutePath(toPath(script.path)).parent_path())};
    std::error_code absent;
    if (const fs::path temporary = fs::temp_directory_path(absent); !absent) folders.push_back(resolvedPath(temporary));
    if (!grantedFolder.empty()) folders.push_back(resolvedPath(toPath(grantedFolder)));
    for (ScriptStep& step : script.steps) {
        const bool saves = step.kind == ScriptStep::Kind::Screenshot ||
                           (updatesScreens && step.kind == ScriptStep::Kind::ExpectScreen);
        if (!saves) continue;
        blaming(fmt::format("{}:{}", script.path, step.line),
                [&] { step.text = permittedPicture(step.text, folders); });
    }
}

}  // namespace softkey::host
