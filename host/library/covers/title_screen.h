#pragma once

#include <memory>

#include "base/bitmap.h"
#include "host/core/settings/game.h"
#include "host/library/covers/cover_files.h"

namespace softkey::host {

struct TitleScreen {
    // Upright. It is empty if the game showed nothing.
    Bitmap picture;
    CoverRun run;
};

// Runs the game unseen, past its logos and its questions. It reaches no saves and no network.
TitleScreen takeTitleScreen(const std::shared_ptr<const Game>& game, GameSettings settings);

// The whole work of a process that CoverMaker has started: it reads a game's path from its input, and leaves that
// game's cover in the cache. It gives the exit status.
int runCoverProcess();

}  // namespace softkey::host
