#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <map>

#include "base/os/files.h"
#include "midp/saves/saves_search.h"
#include "tests/cli/program.h"

namespace softkey::contract {

// Runs game.jar, which is src/rmstest/Saver.java, with its saves in the folder "saves".
struct SavingGame : Program {
    SavingGame() { write("game.jar", std::string(asText(readFile(SAVER_JAR, 1 << 20)))); }

    static std::string taking(const std::string& steps, const std::string& game = "game.jar") {
        return "run " + game + " --headless --data-dir saves --property Do=" + steps;
    }
    // Gives what the game printed.
    std::string take(const std::string& steps, const std::string& game = "game.jar") {
        const int status = run(taking(steps, game));
        REQUIRE_MESSAGE(status == 0, err);
        return out;
    }
    int saves(const std::string& action, const std::string& operand = "") {
        return run("saves " + action + " game.jar " + operand + " --data-dir saves");
    }

    std::filesystem::path file(const std::string& extension = ".saves") const {
        return midp::savesFile(path("saves/phone-1"), {"Softkey", "Save tests"}).replace_extension(extension);
    }
    void copyFolder(const std::string& from, const std::string& to) const {
        std::filesystem::remove_all(path(to));
        std::filesystem::copy(std::filesystem::path(path("")) / from, path(to),
                              std::filesystem::copy_options::recursive);
    }
};

// The line that the step "read" prints.
inline std::string holding(int set, int recreated, int file, int added) {
    return "set=" + std::to_string(set) + " recreated=" + std::to_string(recreated) + " file=" + std::to_string(file) +
           " added=" + std::to_string(added) + "\n";
}

}  // namespace softkey::contract
