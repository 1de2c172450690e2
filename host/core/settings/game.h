#pragma once

#include <memory>
#include <string>
#include <vector>

#include "host/core/settings/game_settings.h"
#include "midp/suite/handset_guess.h"

namespace softkey::host {

// A suite, and what looking into it has shown.
struct Game {
    midp::Suite suite;
    std::string sha256;
    std::vector<midp::ApiUse> apis;
    std::vector<midp::Asset> assets;
    // From the files alone, until fitGame has tried it.
    midp::HandsetGuess guess;

    // The guessed handset, changed by the settings.
    midp::Handset handset(const GameSettings& settings) const;
    // Of the picture in a window, clockwise.
    int quarterTurns(const GameSettings& settings) const;
    // Such as: Siemens, because it uses the Siemens API; 132x176, because that is usual for the handset
    std::string explainHandset(const GameSettings& settings) const;
    // A line for each API of which the game refers to classes that Softkey lacks.
    std::vector<std::string> explainMissingApis() const;

    // The user's settings for this very JAR; other builds of the game have their own.
    std::string settingsPath() const;
    // Settings that came with a download can neither allow the network nor ask for a picture of gigabytes.
    GameSettings confined(GameSettings settings) const;
    // Those of GAME.toml beside the JAR, confined.
    GameSettings settingsBeside() const;
};

// GAME.toml, for GAME.jar or GAME.jad.
std::string settingsPathBeside(const std::string& gamePath);

// Each changes whenever its files do: a JAR and the JAD beside it, and this program.
std::string gameStamp(const std::string& path);
std::string programStamp();

// These take what midp::openSuite does, and throw midp::SuiteError.
std::shared_ptr<const Game> openGame(const std::string& path);
std::shared_ptr<const Game> openGame(const std::string& name, Bytes archive, ByteView jad = {});
std::shared_ptr<const Game> surveyGame(midp::Suite suite);

}  // namespace softkey::host
