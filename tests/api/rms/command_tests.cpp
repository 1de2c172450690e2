#include "midp/saves/database.h"
#include "tests/api/rms/saving_game.h"

namespace softkey::contract {
namespace {

TEST_CASE_FIXTURE(SavingGame, "record stores and files are exported, erased and imported together") {
    CHECK(saves("export", "a.saves") == 2);
    CHECK(holds(err, "the game has saved nothing yet"));
    CHECK(saves("erase") == 0);
    CHECK_FALSE(std::filesystem::exists(path("saves")));
    take("set,file");
    REQUIRE(saves("export") == 0);
    CHECK(saves("export") == 2);
    CHECK(saves("export", file()) == 2);
    take("set,file");
    REQUIRE(saves("erase") == 0);
    REQUIRE(saves("erase") == 0);
    CHECK(take("read") == holding(0, 0, 0, 0));
    REQUIRE(saves("restore") == 0);
    CHECK(take("read") == holding(2, 0, 2, 0));
    REQUIRE(saves("import", "game.saves") == 0);
    CHECK(take("read") == holding(1, 0, 1, 0));
    REQUIRE(saves("restore") == 0);
    CHECK(take("read") == holding(2, 0, 2, 0));

    REQUIRE(run("saves import game.jar game.saves --phone 2") == 0);
    CHECK(run("game.jar --headless --phones 2 --data-dir data/softkey --property Do=read") == 0);
    CHECK(out == "[1] " + holding(0, 0, 0, 0) + "[2] " + holding(1, 0, 1, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a bad import or action is refused by its cause, and changes nothing") {
    take("add");
    REQUIRE(saves("export", "good") == 0);
    take("set");
    write("junk", std::string(4096, 'x'));
    write("cut", read("good").substr(0, read("good").size() - 300));
    REQUIRE(play("wait 1s", "--data-dir saves") == 0);
    REQUIRE(run("saves export probe.jar other --data-dir saves") == 0);
    const std::map<std::string, std::string> causes{{"junk", "not a saves file"},
                                                    {"cut", "damaged"},
                                                    {"absent", "No such file"},
                                                    {"other", "the saves of \"Probe\" by Softkey"},
                                                    {"", "write it as: softkey saves import GAME FILE"}};
    for (const auto& each : causes) {
        CHECK(saves("import", each.first) == 2);
        CHECK_MESSAGE(holds(err, each.second), err);
    }
    CHECK(saves("erase", "good") == 2);
    CHECK(saves("wipe") == 2);
    CHECK(saves("restore", "9") == 2);
    CHECK(take("read") == holding(1, 0, 0, 20));
}

TEST_CASE_FIXTURE(SavingGame, "the last five times that the game saved each leave a copy to go back to") {
    for (int time = 0; time < 7; ++time) {
        take("set,recreate,recreate");
        take("read");
    }
    REQUIRE(saves("list") == 0);
    CHECK(holds(out, "after playing: 2 records, 0 files (as now)\n  2  "));
    CHECK(holds(out, "\n  5  "));
    CHECK_FALSE(holds(out, "\n  6  "));
    REQUIRE(saves("restore", "5") == 0);
    CHECK(take("read") == holding(3, 6, 0, 0));
    REQUIRE(saves("restore") == 0);
    CHECK(take("read") == holding(7, 14, 0, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a player can put files in, and copy them out") {
    take("set,file");
    REQUIRE(saves("files", "out") == 0);
    CHECK(read("out/C/save.dat").size() == 4 + 9973);
    CHECK(saves("files", "out") == 2);
    take("file");
    copyFolder("out", "saves/phone-1/" + file(".files").filename().string());
    CHECK(take("read,file,file") == holding(1, 0, 1, 0) + "wrote file=2\nwrote file=3\n");
    CHECK(holds(err, ".files.taken-1"));
    CHECK(take("read") == holding(1, 0, 3, 0));
}

TEST_CASE_FIXTURE(SavingGame, "saves of a later release stop the game, and are left alone") {
    take("set");
    midp::Database(file(), midp::Database::Opening::Existing)
        .execute("PRAGMA user_version = 3; UPDATE entries SET id = 3 WHERE kind = 0");
    const Bytes later = readFile(file(), SIZE_MAX);
    CHECK(run(taking("set")) == 2);
    CHECK(holds(err, "format 3 by a later release"));
    CHECK(saves("erase") == 2);
    CHECK(readFile(file(), SIZE_MAX) == later);
}

}  // namespace
}  // namespace softkey::contract
