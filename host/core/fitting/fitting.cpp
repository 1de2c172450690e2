#include "host/core/fitting/fitting.h"

#include <fmt/core.h>

#include "base/hashes.h"
#include "base/os/files.h"

namespace softkey::host {
namespace {

// The user's settings, changed so that a trial run is cheap and cannot reach outside.
GameSettings settingsForTrials(GameSettings settings) {
    for (const char* name : {"allow-network", "cpu-speed", "renderer", "rotation"}) settings.erase(name);
    for (const char* name : kSettingsUnseenByGame) settings.erase(name);
    settings.set("quirks.slow-display", "true");
    // Hurried loading would let a run cost the PC ten times as much for the same effort.
    settings.set("timing", "regular");
    return settings;
}

std::string cacheKey(const Game& game, const GameSettings& trialSettings, int midlet) {
    // The guess stands for the file's name.
    const midp::HandsetGuess& guess = game.guess;
    std::string text = fmt::format("{} {} {} {} {} {}", game.sha256, midlet, guess.device, guess.platform,
                                   guess.isScreenStated, guess.screen ? toString(*guess.screen) : "");
    for (const midp::ScreenSize screen : guess.otherScreens) text += " " + toString(screen);
    for (const auto& [name, value] : game.suite.attributes) text += fmt::format("\n{}: {}", name, value);
    for (const auto& [name, value] : trialSettings.entries()) text += fmt::format("\n{}={}", name, value);
    return sha256Hex(asBytes(text));
}

Fit findFitByRunning(const std::shared_ptr<const Game>& game, const GameSettings& trialSettings, int midlet) {
    const bool hasChosenKeys =
        trialSettings.get("device") || trialSettings.get("keys.SOFT1") || trialSettings.get("keys.SOFT2");
    const FitQuestion question{game->guess, game->handset(trialSettings).screen, !trialSettings.get("screen"),
                               !hasChosenKeys};
    return findFit(question, [&](midp::ScreenSize screen, const TrialPlan& plan) {
        GameSettings settings = trialSettings;
        settings.set("screen", toString(screen));
        return makeTrialRun(game, settings, midlet, plan);
    });
}

std::shared_ptr<const Game> withFit(const Game& game, const Fit& fit) {
    auto fitted = std::make_shared<Game>(game);
    midp::HandsetGuess& guess = fitted->guess;
    if (!fit.device.empty()) {
        guess.device = fit.device;
        guess.deviceReason = fit.deviceReason;
        guess.platform.clear();
    }
    if (fit.screen) {
        guess.screen = fit.screen;
        guess.screenReason = fit.screenReason;
    }
    guess.quarterTurns = fit.quarterTurns;
    return fitted;
}

}  // namespace

std::shared_ptr<const Game> fitGame(const std::shared_ptr<const Game>& game, const GameSettings& settings, int midlet,
                                    const FitCache& cache) {
    return fitGameBy(game, settings, midlet, cache, [&](const std::string& /*key*/) {
        return findFitByRunning(game, settingsForTrials(settings), midlet);
    });
}

std::shared_ptr<const Game> fitGameIfCached(const std::shared_ptr<const Game>& game, const GameSettings& settings,
                                            int midlet) {
    return fitGameBy(game, settings, midlet, FitCache::usual(),
                     [](const std::string& /*key*/) { return std::nullopt; });
}

std::shared_ptr<const Game> fitGameBy(const std::shared_ptr<const Game>& game, const GameSettings& settings, int midlet,
                                      const FitCache& cache, const FitFinder& find) {
    const std::string key = cacheKey(*game, settingsForTrials(settings), midlet);
    std::optional<Fit> fit = cache.read(key);
    if (!fit && (fit = find(key))) cache.write(key, *fit);
    return fit ? withFit(*game, *fit) : game;
}

}  // namespace softkey::host
