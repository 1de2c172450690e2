#include "host/core/script/confinement.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/os/files.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

fs::path resolvedPath(const fs::path& path) {
    // It is resolved twice, because the first pass only shortens "absent/../link" to "link", and does not follow that.
    return fs::weakly_canonical(fs::weakly_canonical(fs::absolute(path)));
}

bool liesWithin(const fs::path& file, const fs::path& folder) {
    return file.string().starts_with((folder / "").string());
}

std::string permittedPicture(const std::string& asked, const std::vector<fs::path>& folders) {
    const fs::path file = resolvedPath(asked);
    if (asked.find('\0') != std::string::npos || !hasExtension(file, ".png")) {
        throw UsageError("a script can save only files named .png");
    }
    if (fs::is_symlink(file)) throw UsageError(file.string() + " is a link to nothing");
    if (std::ranges::any_of(folders, [&file](const fs::path& folder) { return liesWithin(file, folder); })) return file;
    throw UsageError(fmt::format("{} is outside the script's folder; allow it with --pictures-dir {}", file.string(),
                                 file.parent_path().string()));
}

}  // namespace

void confinePictures(Script& script, const std::string& grantedFolder, bool updatesScreens) {
    std::vector<fs::path> folders{resolvedPath(fs::absolute(script.path).parent_path())};
    std::error_code absent;
    if (const fs::path temporary = fs::temp_directory_path(absent); !absent) folders.push_back(resolvedPath(temporary));
    if (!grantedFolder.empty()) folders.push_back(resolvedPath(grantedFolder));
    for (ScriptStep& step : script.steps) {
        const bool saves = step.kind == ScriptStep::Kind::Screenshot ||
                           (updatesScreens && step.kind == ScriptStep::Kind::ExpectScreen);
        if (!saves) continue;
        blaming(fmt::format("{}:{}", script.path, step.line),
                [&] { step.text = permittedPicture(step.text, folders); });
    }
}

}  // namespace softkey::host
