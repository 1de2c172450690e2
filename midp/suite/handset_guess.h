#pragma once

#include <optional>
#include <string>
#include <vector>

#include "midp/handset/handset.h"
#include "midp/suite/suite.h"
#include "midp/suite/survey.h"

namespace softkey::midp {

// The phone that a game was most likely made for. Each reason completes "because ...".
struct HandsetGuess {
    // The name of a profile.
    std::string device;
    std::string deviceReason;
    // Nothing if the game gives no sign, which leaves the profile's own.
    std::optional<ScreenSize> screen;
    std::string screenReason;
    // Whether an attribute or the file's name gives that screen, and none gives another.
    bool isScreenStated = false;
    // What the weaker clues suggest instead, the strongest first.
    std::vector<ScreenSize> otherScreens;
    // Clockwise, to make the picture upright. Only a trial run can tell.
    int quarterTurns = 0;
    // The microedition.platform that the suite insists on, if it does.
    std::string platform;
};

// What the files say, without running the game.
HandsetGuess guessHandset(const Suite& suite, const std::vector<ApiUse>& apis, const std::vector<Asset>& assets);

}  // namespace softkey::midp
