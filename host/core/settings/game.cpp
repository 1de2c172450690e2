#include "host/core/settings/game.h"

#include <fmt/core.h>

#include <algorithm>

#include <cmath>
#include <filesystem>
#include "base/hashes.h"
#include "base/os/file_status.h"
#include "base/os/paths.h"
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/settings_file.h"
#include "midp/handset/profiles.h"
#include "midp/suite/suite_files.h"
#include "vm/classfile/descriptor.h"

namespace softkey::host {

std::string gameStamp(const std::string& path) {
    const std::string file = midp::fileOnDisk(path);
    return fileStamp(file) + " " + fileStamp(pathText(midp::findJadBeside(toPath(file)).value_or("")));
}

std::string programStamp() {
    return fileStamp(programPath());
}

std::shared_ptr<const Game> openGame(const std::string& path) {
    return surveyGame(midp::openSuite(path));
}

std::shared_ptr<const Game> openGame(const std::string& name, Bytes archive, ByteView jad) {
    return surveyGame(midp::openSuite(name, std::move(archive), jad));
}

std::shared_ptr<const Game> surveyGame(midp::Suite suite) {
    auto game = std::make_shared<Game>();
    game->suite = std::move(suite);
    game->sha256 = sha256Hex(game->suite.jar->bytes());
    game->apis = midp::surveyApis(*game->suite.jar);
    game->assets = midp::surveyAssets(*game->suite.jar);
    game->guess = midp::guessHandset(game->suite, game->apis, game->assets);
    return game;
}

midp::Handset Game::handset(const GameSettings& settings) const {
    midp::Handset handset = *midp::findHandsetProfile(settings.get("device").value_or(guess.device));
    if (guess.screen) handset.screen = *guess.screen;
    if (!guess.platform.empty() && handset.name == guess.device)
        handset.properties["microedition.platform"] = guess.platform;
    if (suite.attribute("MicroEdition-Profile") == "MIDP-2.1") handset.properties["microedition.profiles"] = "MIDP-2.1";
    settings.applyTo(handset);
    return handset;
}

int Game::quarterTurns(const GameSettings& settings) const {
    return settings.get("rotation") ? settings.quarterTurns() : guess.quarterTurns;
}

std::string Game::explainHandset(const GameSettings& settings) const {
    const midp::Handset chosen = handset(settings);
    const auto reason = [&settings](const char* setting, const std::string& guessed) {
        return settings.get(setting) ? "as chosen" : "because " + guessed;
    };
    const bool isTurned = guess.quarterTurns != 0 && !settings.get("rotation");
    return fmt::format("{}, {}; {}, {}{}", chosen.description, reason("device", guess.deviceReason),
                       toString(chosen.screen), reason("screen", guess.screenReason),
                       isTurned ? "; turned in a window, because it draws sideways" : "");
}

std::vector<std::string> Game::explainMissingApis() const {
    std::vector<std::string> lines;
    for (const midp::ApiUse& api : apis) {
        if (api.missing.empty()) continue;
        const std::string first = vm::dotted(api.missing.front());
        const std::string others = api.missing.size() > 1 ? fmt::format(" and {} more", api.missing.size() - 1) : "";
        const char* const part = api.missing.size() < api.classes.size() ? "part of " : "";
        lines.push_back(fmt::format("it refers to {}{}, which Softkey lacks ({}{})", part, api.name, first, others));
    }
    return lines;
}

std::string Game::settingsPath() const {
    std::string name = suite.name();
    std::erase_if(name, [](unsigned char c) { return !isAsciiAlphanumeric(c); });
    const std::string folder = configFolder() + "/games";
    const std::string ending = fmt::format("{:.12}.toml", sha256);
    std::string path = fmt::format("{}/{:.40}{}{}", folder, name, name.empty() ? "" : "-", ending);
    std::error_code absent;
    if (std::filesystem::exists(path, absent)) return path;
    // A JAD that comes or goes may change the name.
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (pathText(entry.path()).ends_with(ending)) return pathText(entry.path());
    }
    return path;
}

GameSettings Game::confined(GameSettings settings) const {
    constexpr double kMostPixels = 4096 * 4096;
    settings.erase("allow-network");
    settings.erase("soundfont");
    const midp::ScreenSize screen = handset(settings).screen;
    const int mostScale = static_cast<int>(std::sqrt(kMostPixels / screen.width / screen.height));
    if (settings.renderScale() > mostScale) settings.set("render-scale", std::to_string(mostScale));
    return settings;
}

std::string settingsPathBeside(const std::string& gamePath) {
    return pathText(toPath(gamePath).replace_extension(".toml"));
}

GameSettings Game::settingsBeside() const {
    const std::filesystem::path path = toPath(settingsPathBeside(suite.jarPath));
    // A pipe, or a link to the terminal, would never end.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return {};
    return confined(loadGameSettings(pathText(path)));
}

}  // namespace softkey::host
