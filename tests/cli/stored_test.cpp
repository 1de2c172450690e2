// What users have stored must survive a kill, and must open in every later release: never regenerate these fixtures.

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <random>

#include "base/os/files.h"
#include "host/core/settings/settings_file.h"
#include "host/desktop/preferences.h"
#include "midp/saves/files_folder.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

host::GameSettings numberedSettings(int number) {
    host::GameSettings settings;
    settings.set("properties.Number", std::to_string(number));
    settings.set("properties.Padding", std::string(5000, static_cast<char>('a' + number % 26)));
    return settings;
}

// Saves ever higher numbers in another process until it is killed. Gives the last that it said it had saved.
int saveUntilKilled(const std::string& path, int number, int lifeMicros) {
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        do {
            host::writeSettingsFile(path, numberedSettings(++number).entries());
        } while (write(ends[1], &number, sizeof number) == sizeof number);
        _exit(1);
    }
    close(ends[1]);
    CHECK(read(ends[0], &number, sizeof number) == sizeof number);
    usleep(lifeMicros);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    for (int later = 0; read(ends[0], &later, sizeof later) == sizeof later;) number = later;
    close(ends[0]);
    return number;
}

TEST_CASE_FIXTURE(Program, "200 kills during settings writes lose no finished write, through a link or not") {
    write("game.toml", "");
    std::filesystem::create_symlink("game.toml", path("link.toml"));
    std::mt19937 random(1);
    int finished = 0;
    for (int round = 0; round < 200; ++round) {
        finished =
            saveUntilKilled(path(round % 2 ? "link.toml" : "game.toml"), finished, static_cast<int>(random() % 3000));
        const host::GameSettings found = host::loadGameSettings(path("game.toml"));
        REQUIRE((found == numberedSettings(finished) || found == numberedSettings(finished + 1)));
    }
    CHECK(std::filesystem::is_symlink(path("link.toml")));
}

TEST_CASE_FIXTURE(Program, "a game's settings of version 1 open") {
    CHECK(play("wait 1s\npress SOFT1", "--settings '" FIXTURE_FOLDER "/settings-1/game.toml'") == 0);
    CHECK(holds(out, "greeting from the fixture\n"));
    CHECK(holds(out, "platform Fixture/1\n"));
    CHECK(holds(out, "screen 128x160\ndown 77\n"));
}

TEST_CASE("preferences and a library of version 1 open") {
    setenv("XDG_CONFIG_HOME", FIXTURE_FOLDER "/settings-1", 1);
    const host::Preferences preferences = host::loadPreferences();
    unsetenv("XDG_CONFIG_HOME");
    CHECK(preferences.places == std::vector<std::string>{"/games", "/jeux/\xE9t\xE9"});
    CHECK(preferences.recent == std::vector<std::string>{"/games/last.jar", "/games/first.jar"});
    CHECK(preferences.scaling == host::Scaling::LcdGrid);
    CHECK(preferences.volume == 35);
    CHECK(preferences.showsKeypad);
    CHECK(preferences.diagonals);
    CHECK(preferences.bindings.changes().size() == 2);
}

TEST_CASE_FIXTURE(Program, "two windows keep each other's changes to the preferences") {
    setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
    host::Preferences start;
    start.places = {"/kept", "/removed"};
    host::savePreferences(start, {});
    host::Preferences first = start;
    first.volume = 10;
    first.places.emplace_back("/first");
    host::savePreferences(first, start);
    host::Preferences second = start;
    second.diagonals = true;
    second.places = {"/kept", "/second"};
    host::savePreferences(second, start);
    const host::Preferences both = host::loadPreferences();
    unsetenv("XDG_CONFIG_HOME");
    CHECK(both.volume == 10);
    CHECK(both.diagonals);
    CHECK(both.places == std::vector<std::string>{"/kept", "/second", "/first"});
}

TEST_CASE_FIXTURE(Program, "a recording of version 1 plays") {
    CHECK(run("probe.jar --headless --report report.json --script '" FIXTURE_FOLDER "/recording-1.script'") == 0);
    CHECK(holds(out, "[1] saves 3\n"));
    CHECK(holds(out, "[1] date 1000000000\n"));
    CHECK(holds(out, "[1] screen 100x120\n"));
    CHECK(holds(out, "[1] down 55\n"));
    CHECK(holds(out, "[2] touch 5,6\n"));
    CHECK(phone(2)["time_ms"] == 1400);
}

TEST_CASE_FIXTURE(Program, "a recording of version 2 plays on from the state that it holds") {
    CHECK(run("'" FIXTURE_FOLDER "/states-1/gems.jar' --headless --report report.json --script '" FIXTURE_FOLDER
              "/recording-2-from-state.script'") == 0);
    CHECK(holds(err, "going on from 6500ms"));
    CHECK_FALSE(holds(err, "differs"));
    // These hashes are from a run that was never saved.
    const std::string expected(asText(readFile(FIXTURE_FOLDER "/states-1/gems.expected", 1000)));
    for (const int number : {1, 2}) CHECK(holds(expected, phone(number).at("frames_hash")));
}

TEST_CASE("a game's files of version 1 open") {
    std::vector<std::string> leftOut;
    midp::FileTree tree;
    CHECK(midp::takeFilesFolder(FIXTURE_FOLDER "/files-1", tree, leftOut));
    CHECK(asText(*tree.all().at("c/levels/first.txt").contents) == "cleared\n");
    CHECK(leftOut.empty());
}

TEST_CASE_FIXTURE(Program, "test results of version 1 serve as a baseline") {
    write("other.jar", "not a game");
    CHECK(run("test other.jar --out results --baseline '" FIXTURE_FOLDER "/results-1'") == 0);
    CHECK(holds(out, "removed: probe.1: was "));
}

TEST_CASE_FIXTURE(Program, "shards of version 1 merge, with their stages and builds") {
    CHECK(run("merge '" FIXTURE_FOLDER "/results-1-shards'/* --out out") == 0);
    const nlohmann::json results = nlohmann::json::parse(read("out/results.json")).at("results");
    REQUIRE(results.size() == 2);
    CHECK(results[0].at("id") == "form.1");
    CHECK(results[0].at("stage") == "menu");
    CHECK(results[1].at("build").at("bluetooth") == true);
}

TEST_CASE_FIXTURE(Program, "damaged test results are refused before anything is written") {
    const std::string whole(asText(readFile(FIXTURE_FOLDER "/results-1/results.json", 1 << 20)));
    const std::string field = "\"exceptions\": [";
    for (const std::string& item : {std::string("5"), std::string(300'000, '[') + std::string(300'000, ']')}) {
        write("damaged/results.json", std::string(whole).insert(whole.find(field) + field.size(), item));
        CHECK(run("merge damaged --out out") == 2);
        CHECK(holds(err, "damaged/results.json does not hold results"));
        CHECK_FALSE(std::filesystem::exists(path("out")));
    }
}

}  // namespace
}  // namespace softkey::contract
