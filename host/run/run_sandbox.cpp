// The part of a Run that puts its process in a sandbox, which is as narrow as its options allow.

#include <filesystem>
#include <map>
#include <set>

#include "base/os/paths.h"
#include "host/core/fitting/fit_cache.h"
#include "host/core/settings/folders.h"
#include "host/run/run.h"
#include "host/run/video/video_writer.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

void allowRenderer(Sandbox& sandbox, const GameSettings& settings) {
    if (settings.renderer() != GameSettings().renderer() || settings.renderScale() > 1)
        sandbox.shaderCache = cacheFolder() + "/shaders";
}

void allowSettings(Sandbox& sandbox, const GameSettings& settings) {
    sandbox.usesNetwork |= settings.allowsNetwork();
    sandbox.readable.push_back(settings.get("soundfont").value_or(""));
    allowRenderer(sandbox, settings);
}

void allowPictures(Sandbox& sandbox, const Script& script, bool updatesScreens) {
    std::map<fs::path, std::set<std::string>> foldersSavedIn;
    for (const ScriptStep& step : script.steps) {
        const bool compares = step.kind == ScriptStep::Kind::ExpectScreen;
        const bool saves = step.kind == ScriptStep::Kind::Screenshot || (compares && updatesScreens);
        if (!compares && !saves) continue;
        const fs::path picture = toPath(step.text);
        if (compares) {
            sandbox.readable.push_back(step.text);
            // A file that an earlier line will make cannot be named to the kernel yet.
            for (const std::string& folder : foldersSavedIn[picture.filename()]) sandbox.readable.push_back(folder);
        }
        if (!saves) continue;
        sandbox.outputs.push_back(step.text);
        foldersSavedIn[picture.filename()].insert(pathText(picture.parent_path()));
    }
}

void allowReplay(Sandbox& sandbox, const RecordedStart& start) {
    sandbox.usesScratch = true;
    for (const RecordedStart::Phone& phone : start.phones) allowRenderer(sandbox, phone.settings);
}

void allowSaves(Sandbox& sandbox, const std::string& dataFolder) {
    constexpr int kDepthOfSavesFiles = 2;
    sandbox.ownFolders.push_back(dataFolder);
    // A damaged file is mended there.
    sandbox.usesScratch = true;
    // Players link their saves to a folder that is backed up.
    std::error_code error;
    for (fs::recursive_directory_iterator walk(toPath(dataFolder), error); walk != end(walk); walk.increment(error)) {
        if (walk.depth() == kDepthOfSavesFiles) walk.disable_recursion_pending();
        if (!walk->is_symlink(error)) continue;
        const fs::path target = realPath(walk->path(), error);
        sandbox.ownFolders.push_back(pathText(walk->is_directory(error) ? target : target.parent_path()));
    }
}

bool reachesOtherPrograms(const RunOptions& options) {
    const bluetooth::NetworkOptions& network = options.network;
    return (network.radio != "virtual" && network.radio != "off") || !network.link.empty() ||
           !network.linkListen.empty() || options.netplay.isWanted() || !options.debug.empty();
}

}  // namespace

void Run::enterSandboxFor(const std::optional<Script>& script) const {
    // The sandbox would have to let ffmpeg start, and nothing says what that may need.
    if (!options_.sandbox || (!options_.video.empty() && VideoWriter::needsFfmpeg(options_.video))) return;
    Sandbox sandbox = *options_.sandbox;
    sandbox.ownFolders.push_back(FitCache::usual().folder);
    sandbox.readable.insert(sandbox.readable.end(), {options_.loadState, options_.settingsFile});
    sandbox.outputs = options_.outputFiles();
    sandbox.usesNetwork = reachesOtherPrograms(options_);
    if (!options_.dataDir.empty()) allowSaves(sandbox, options_.dataDir);
    if (script) allowPictures(sandbox, *script, options_.updateScreens);
    if (script && script->start) allowReplay(sandbox, *script->start);
    for (const auto& [path, game] : namedGames_) {
        sandbox.readable.insert(sandbox.readable.end(), {game->suite.jadPath, settingsPathBeside(game->suite.jarPath)});
        allowSettings(sandbox, setUpPhone(game, 1, 1).settings);
    }
    enterSandbox(std::move(sandbox));
}

}  // namespace softkey::host
