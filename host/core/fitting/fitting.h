#pragma once

// Finding a game's screen and handset by running it unseen. docs/reference/settings.md describes the method.

#include <functional>
#include <memory>

#include "host/core/fitting/fit_cache.h"
#include "host/core/settings/game.h"

namespace softkey::host {

// The game with its guess corrected by trial runs, or by what the cache remembers of them. It leaves alone what the
// settings choose. The result depends only on the arguments, and the runs reach no saves and no network.
std::shared_ptr<const Game> fitGame(const std::shared_ptr<const Game>& game, const GameSettings& settings, int midlet,
                                    const FitCache& cache = FitCache::usual());

// The same if the cache has the answer, and otherwise the game as it is. It never takes long.
std::shared_ptr<const Game> fitGameIfCached(const std::shared_ptr<const Game>& game, const GameSettings& settings,
                                            int midlet);

// For a caller who has the trial runs made elsewhere. `find` is asked for what the cache lacks, by its key there.
using FitFinder = std::function<std::optional<Fit>(const std::string& key)>;
std::shared_ptr<const Game> fitGameBy(const std::shared_ptr<const Game>& game, const GameSettings& settings, int midlet,
                                      const FitCache& cache, const FitFinder& find);

}  // namespace softkey::host
