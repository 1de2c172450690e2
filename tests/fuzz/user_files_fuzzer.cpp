// Reads the input as each file that a user keeps or is sent: a run's results if it is JSON, the library's cache if it
// is an archive, and otherwise settings, cheats, controls, ratings, the window's place, and the library's marks.

#include <filesystem>

#include "base/compression.h"
#include "base/os/environment.h"
#include "base/os/files.h"
#include "host/core/fitting/fit_cache.h"
#include "host/core/settings/cheats.h"
#include "host/core/settings/game.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "host/desktop/game_controls.h"
#include "host/desktop/preferences.h"
#include "host/library/covers/cover_files.h"
#include "host/library/library_cache.h"
#include "host/library/marks.h"
#include "host/library/page/view_settings.h"
#include "host/window/window_file.h"
#include "host/workbench/findings.h"
#include "host/workbench/ratings.h"
#include "host/workbench/reports.h"
#include "host/workbench/results_file.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {
namespace {

using namespace host;

std::string folderOf(const std::string& path) {
    return std::filesystem::path(path).parent_path();
}

// Results that have been read must make every page, since a merge cannot stop halfway.
void tryAsResults(ByteView input) {
    const std::string folder = folderOf(writeScratchFile("results.json", input));
    Findings findings;
    try {
        findings = readFindings(folder);
    } catch (const UsageError&) {
        return;
    }
    findings.groupByTitle();
    for (const auto write : {writeJunit, writeGallery, writeCompatibilityPage, writeCsv}) write(findings);
    writeScratchFile("results.json", asBytes(writeResultsJson(findings)));
    if (readFindings(folder).results.size() != findings.results.size()) throw std::logic_error("a case was lost");
}

// What has been read must come back the same when it is written again.
void tryAsLibraryCache(ByteView input) {
    const std::string path = writeScratchFile("library.cache", compressed(input));
    const EntriesByPath entries = loadLibraryCache(path);
    if (entries.empty()) return;
    saveLibraryCache(path, entries);
    if (loadLibraryCache(path).size() != entries.size()) throw std::logic_error("a game was lost");
}

Bytes libraryCacheOfOneGame() {
    LibraryEntry entry;
    entry.path = "/games/Ünïcode 240x320.jar";
    entry.build = {.sha256 = "ab", .name = "游戏", .vendor = "A maker", .mainClass = "a.Main", .screen = {240, 320}};
    entry.midletNames = {"One", "Two"};
    entry.coverRun.emplace();
    const std::string path = writeScratchFile("library.cache", {});
    saveLibraryCache(path, {{entry.path, std::make_shared<const LibraryEntry>(entry)}});
    if (loadLibraryCache(path).empty()) throw std::logic_error("the seed is not a cache");
    return decompressed(readInput(path), 1 << 20);
}

// Each reader looks under a name of its own, and all of those lead to the one file.
void linkToEveryName(const std::string& file) {
    const std::filesystem::path folder = folderOf(file);
    for (const char* name : {"softkey/settings.toml", "softkey/library.toml", "softkey/window.toml",
                             "softkey/controls/input.toml", "library/input.toml", "covers/input.toml"}) {
        std::filesystem::create_directories((folder / name).parent_path());
        std::filesystem::create_symlink(file, folder / name);
    }
    setEnvironmentVariable("XDG_CONFIG_HOME", folder);
}

void tryAsSettings(ByteView input) {
    const std::string file = writeScratchFile("input.toml", input);
    const std::string folder = folderOf(file);
    if (!std::filesystem::exists(folder + "/softkey")) linkToEveryName(file);
    const std::function<void()> readers[] = {
        [&] {
            midp::Handset handset;
            loadGameSettings(file).applyTo(handset);
        },
        [&] { loadCheats(file); },
        [&] { const Ratings ratings(file, folder); },
        [&] { MarkFiles(folder).read("input"); },
        [&] { CoverFiles(folder).readRun("input"); },
        [&] {
            FitCache{folder, "a build"}.read("input");
        },
        [] { loadPreferences().bindings.changes(); },
        [] { loadViewSettings(); },
        [] { WindowFile().load(); },
        [] { loadGameControls({.sha256 = "input"}).over({}).changes(); },
    };
    for (const auto& read : readers) {
        try {
            read();
        } catch (const UsageError&) {
            continue;
        }
    }
}

}  // namespace

void tryInput(ByteView input) {
    if (asText(input).starts_with('{')) return tryAsResults(input);
    // An archive begins with a small length, in four bytes.
    if (input.size() > 4 && input[3] == 0) return tryAsLibraryCache(input);
    tryAsSettings(input);
}

std::vector<Bytes> seeds() {
    std::vector<Bytes> found = filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures", ".toml");
    for (Bytes& results : filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures", "results.json"))
        found.push_back(std::move(results));
    for (const std::string_view text :
         {"program = 'a build'\ndevice = 'lg'\ndevice-reason = 'a'\nscreen = '176x220'\nscreen-reason = 'b'\nturns = 1",
          "works = true\nscreen = '128x160'\nmaker = 'Nokia'", "font-heights = [13, 15, 19]\nkeys = {SOFT1 = -6}"}) {
        found.emplace_back(text.begin(), text.end());
    }
    found.push_back(libraryCacheOfOneGame());
    return found;
}

}  // namespace softkey::fuzz
