#pragma once

#include <string>
#include <vector>

#include "host/core/settings/game.h"

namespace softkey::host {

// One JAR, as far as is needed to tell it from other builds of its title. It all comes from the files, unrun.
struct Build {
    std::string sha256;
    // Without the signatures that download sites and translators add, and fit to show.
    std::string name;
    std::string vendor;
    std::string version;
    std::string mainClass;
    midp::ScreenSize screen;
    // Of the handset, such as "Sony Ericsson". Empty if the game shows no preference.
    std::string maker;
    // Codes such as "en", in order. Empty if nothing shows them.
    std::vector<std::string> languages;
    bool is3d = false;
    bool hasBluetooth = false;
    bool hasTouch = false;
    // It refers to classes that Softkey lacks.
    bool lacksApi = false;
};

// The screen and the maker are those of the game's guess, so they are better after fitGame.
Build describeBuild(const Game& game);

// Such as "240x320 · Nokia · English, French".
std::string buildSummary(const Build& build);

}  // namespace softkey::host
