#include "host/library/places.h"

#include <filesystem>

#include "base/os/paths.h"
#include "base/os/process.h"
#include "midp/suite/suite.h"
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

bool isWithin(const std::string& path, const std::string& place) {
    return (path + "/").starts_with(place + "/");
}

FoundPlaces findPlaces(const std::vector<std::string>& paths) {
    FoundPlaces found;
    for (const std::string& path : paths) {
        const std::string place = canonicalPath(path);
        std::error_code error;
        bool isOneGame = !fs::is_directory(toPath(place), error);
        try {
            found.places.push_back(isOneGame ? canonicalPath(midp::openSuite(place).jarPath) : place);
        } catch (const midp::SeveralGamesError&) {
            // The library takes such a ZIP as it does a folder.
            found.places.push_back(place);
            isOneGame = false;
        } catch (const midp::SuiteError& problem) {
            found.problems.emplace_back(problem.what());
        }
        if (isOneGame && paths.size() == 1) found.onlyGame = place;
    }
    return found;
}

}  // namespace softkey::host
