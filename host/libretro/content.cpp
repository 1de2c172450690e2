#include "host/libretro/content.h"

#include <fmt/core.h>

#include "base/os/file_status.h"
#include "base/text.h"
#include "host/core/fitting/fitting.h"
#include "midp/suite/suite_files.h"

namespace softkey::libretro {
namespace {

// RetroArch names a file within a ZIP as games.zip#game.jar.
std::string withoutArchiveMark(std::string path) {
    constexpr std::string_view kMark = ".zip#";
    const size_t at = asciiLower(path).find(kMark);
    if (at != std::string::npos && !pathExists(path)) path[at + kMark.size() - 1] = '/';
    return path;
}

host::FitCache fitCacheOf(const FrontEnd& frontEnd) {
    const std::string system = frontEnd.path(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY);
    const std::string core = frontEnd.path(RETRO_ENVIRONMENT_GET_LIBRETRO_PATH);
    return {system.empty() || !pathExists(core) ? "" : system + "/softkey/handsets", fileStamp(core)};
}

}  // namespace

std::shared_ptr<const host::Game> openContent(const retro_game_info& content) {
    const std::string path = withoutArchiveMark(content.path ? content.path : "");
    // Only a path leads to the JAD beside a JAR, or to the JAR beside a JAD.
    if (!content.data || pathExists(midp::fileOnDisk(path))) return host::openGame(path);
    const auto* const bytes = static_cast<const uint8_t*>(content.data);
    return host::openGame(path.empty() ? "game.jar" : path, Bytes(bytes, bytes + content.size));
}

host::PhoneSetup setUpPhone(const FrontEnd& frontEnd, const std::shared_ptr<const host::Game>& game,
                            const StartOptions& options) {
    host::PhoneSetup setup{game, game->settingsBeside(), options.midlet};
    setup.settings.overlay(options.settings);
    // These two need OpenGL.
    setup.settings.erase("render-scale");
    setup.settings.erase("renderer");
    // A front end keeps an option from one game to the next.
    if (setup.midlet > std::ssize(game->suite.midlets)) {
        frontEnd.tell(RETRO_LOG_WARN, fmt::format("This game has no MIDlet {}, so its first is started", setup.midlet));
        setup.midlet = 1;
    }
    setup.game = host::fitGame(game, setup.settings, setup.midlet, fitCacheOf(frontEnd));
    return setup;
}

}  // namespace softkey::libretro
