#include "base/os/files.h"
#include "base/os/system.h"
#include "midp/handset/handset.h"
#include "midp/saves/game_saves.h"
#include "midp/saves/saves_file.h"
#include "midp/saves/saves_search.h"
#include "tests/api/connections/test_phone.h"

namespace softkey::testing {
namespace {

namespace fs = std::filesystem;

struct PhoneFolder {
    PhoneFolder() { fs::remove_all(folder); }

    static std::string textOf(const fs::path& path) { return std::string(asText(readFile(path.string(), 1 << 20))); }
    static std::string textIn(const fs::path& saves, const std::string& path) {
        const midp::SavesContents contents = midp::readSavesFile(saves);
        const midp::FileNode* node = contents.data.files.find(path);
        return node ? std::string(asText(*node->contents)) : "absent";
    }

    void insertInto(TestPhone& phone) const { midp::provideSaves(*phone.vm, folder, key); }
    void play(const char* method) const {
        TestPhone phone;
        insertInto(phone);
        phone.run("Files", method);
        midp::finishSaves(*phone.vm);
    }

    fs::path folder = fs::absolute("phone");
    midp::SavesKey key{{"Vendor", "Game"}};
    fs::path saves = midp::savesFile(folder, key.own);
    fs::path files = fs::path(saves).replace_extension(".files");
};

}  // namespace

TEST_CASE_FIXTURE(PhoneFolder, "files behave the same in memory and on disk") {
    TestPhone().run("Files", "operations");
    play("operations");
    CHECK(textIn(saves, "E/Renamed/my café.txt") == "0123ab");
    CHECK(textIn(saves, "E/Saves") == "absent");
}

TEST_CASE("a directory lists only its own entries") {
    TestPhone().run("Files", "listing");
}

TEST_CASE_FIXTURE(PhoneFolder, "files reach the disk without a flush, and the next run sees them") {
    play("append");
    CHECK(textIn(saves, "C/private/log.txt") == "x");
    play("append");
    CHECK(textIn(saves, "C/private/log.txt") == "xx");
}

TEST_CASE_FIXTURE(PhoneFolder, "no path or link leads out of the folder" * doctest::skip(kIsWindows)) {
    const fs::path outside = folder / "outside";
    writeFile((outside / "secret.txt").string(), "secret");
    writeFile((files / "E/level.txt").string(), "put there by the user");
    fs::create_symlink(outside / "secret.txt", files / "E/link.txt");
    fs::create_directory_symlink(outside, files / "E/linked");
    fs::create_directory_symlink(outside, files / "C");
    TestPhone phone;
    insertInto(phone);
    phone.run("Files", "confined");
    midp::finishSaves(*phone.vm);
    CHECK(phone.hasLogged("the game does not see E/link.txt"));
    CHECK(textOf(outside / "secret.txt") == "secret");
    CHECK(std::distance(fs::directory_iterator(outside), {}) == 1);
}

TEST_CASE_FIXTURE(PhoneFolder, "the first write after a restore commits the restored files and keeps the newer ones") {
    TestPhone phone;
    insertInto(phone);
    SUBCASE("a checkpoint from before the first look") {}
    SUBCASE("a checkpoint from after it") {
        phone.run("Files", "look");
    }
    const auto snapshot = phone.vm->checkpoint();
    for (const char* method : {"append", "append", "operations"}) phone.run("Files", method);
    phone.vm->runUntil(phone.vm->now() + std::chrono::seconds(4));
    midp::saveWhatIsDue(*phone.vm);
    phone.vm->restore(*snapshot);
    midp::saveWhatIsDue(*phone.vm);
    CHECK(textIn(saves, "C/private/log.txt") == "xx");
    phone.run("Files", "append");
    midp::finishSaves(*phone.vm);
    CHECK(textIn(saves, "C/private/log.txt") == "x");
    CHECK(textIn(saves, "E/Renamed") == "absent");
    const midp::GameSaves::Copy newer = midp::GameSaves(folder, key).copies().at(1);
    CHECK(newer.description.find("before a rewind") != std::string::npos);
    CHECK(textIn(newer.path, "C/private/log.txt") == "xx");
}

TEST_CASE_FIXTURE(PhoneFolder, "a folder of a later format is left alone") {
    writeFile((files / "format").string(), "softkey-files 2\n");
    CHECK_THROWS_WITH(play("look"), doctest::Contains("written by a later release of Softkey"));
}

TEST_CASE("resource: reads the JAR, and ends as the handset's streams do") {
    for (const bool zero : {false, true}) {
        TestPhone phone;
        phone.vm->service<midp::Handset>().quirks.resourceEndsWithZero = zero;
        phone.properties["end"] = zero ? "0" : "-1";
        phone.run("Files", "resource");
    }
}

}  // namespace softkey::testing
