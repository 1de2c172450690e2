// What the 0.2.0 program wrote. tests/fixtures/release-0.2.0/README.md says how; never regenerate those files.

#include "host/core/settings/game.h"
#include "host/core/settings/settings_file.h"
#include "host/desktop/preferences.h"
#include "tests/api/rms/saving_game.h"

namespace softkey::contract {
namespace {

#define RELEASE_FOLDER FIXTURE_FOLDER "/release-0.2.0"

TEST_CASE_FIXTURE(SavingGame, "the record stores, files and backups of 0.2.0 open") {
    copyFolder(RELEASE_FOLDER "/data", "saves");
    CHECK(take("read") == holding(2, 1, 2, 20));
    CHECK_FALSE(holds(err, "damaged"));
    REQUIRE(saves("restore") == 0);
    CHECK(take("read") == holding(3, 1, 3, 20));
    REQUIRE(saves("restore") == 0);
    take("set,file");
    CHECK(take("read") == holding(3, 1, 3, 20));
}

TEST_CASE_FIXTURE(SavingGame, "the saves of 0.2.0 are exported whole before the game is next played") {
    copyFolder(RELEASE_FOLDER "/data", "saves");
    REQUIRE(saves("export", "all") == 0);
    std::filesystem::remove_all(path("saves"));
    REQUIRE(saves("import", "all") == 0);
    CHECK(take("read") == holding(2, 1, 2, 20));
}

TEST_CASE_FIXTURE(SavingGame, "saves that 0.2.0 left in its log when it was killed open") {
    copyFolder(RELEASE_FOLDER "/killed", "saves");
    CHECK(take("read") == holding(1, 0, 0, 0));
}

TEST_CASE_FIXTURE(SavingGame, "saves that 0.2.0 filed under a JAD's name open, even where it garbled that") {
    copyFolder(RELEASE_FOLDER "/with-jad", "saves");
    SUBCASE("plain") {
        std::filesystem::copy(RELEASE_FOLDER "/other-name.jad", path("game.jad"));
    }
    SUBCASE("garbled") {
        std::filesystem::copy(RELEASE_FOLDER "/padded-name.jad", path("game.jad"));
    }
    CHECK(take("read,set") == holding(1, 0, 0, 0) + "wrote set=2\n");
    CHECK(take("read") == holding(2, 0, 0, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a save that 0.2.0 exported imports, and leaves the game's files alone") {
    take("file");
    REQUIRE(saves("import", RELEASE_FOLDER "/exported.saves") == 0);
    CHECK(take("read") == holding(2, 1, 1, 20));
}

TEST_CASE_FIXTURE(SavingGame, "a recording of 0.2.0 replays, with its record stores and files") {
    CHECK(run("run game.jar --headless --script " RELEASE_FOLDER "/recording.script") == 0);
    CHECK(out == holding(2, 1, 2, 20) + "wrote set=3\nwrote file=3\nwaited\n");
}

TEST_CASE("the settings of 0.2.0 are found") {
    setenv("XDG_CONFIG_HOME", RELEASE_FOLDER "/config", 1);
    const host::Preferences preferences = host::loadPreferences();
    const host::GameSettings settings =
        host::loadGameSettings(host::openGame(RELEASE_FOLDER "/game.jar")->settingsPath());
    const host::GameSettings throughJad =
        host::loadGameSettings(host::openGame(RELEASE_FOLDER "/other-name.jad")->settingsPath());
    unsetenv("XDG_CONFIG_HOME");
    CHECK(preferences.places == std::vector<std::string>{"/tmp/games/game.jar"});
    CHECK(preferences.recent == preferences.places);
    CHECK(settings.get("screen") == "128x160");
    CHECK(settings.allowsNetwork());
    CHECK(throughJad == settings);
}

TEST_CASE_FIXTURE(SavingGame, "saves and a recording of version 2 open") {
    copyFolder(FIXTURE_FOLDER "/saves-2", "saves");
    CHECK(take("read") == holding(2, 1, 2, 20));
    CHECK_FALSE(holds(err, "saves:"));
    REQUIRE(saves("restore") == 0);
    CHECK(take("read") == holding(1, 1, 1, 20));
    CHECK(run("run game.jar --headless --script " FIXTURE_FOLDER "/recording-2.script") == 0);
    CHECK(out == holding(2, 1, 2, 20) + "waited\n");
}

}  // namespace
}  // namespace softkey::contract
