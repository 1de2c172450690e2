// What the player marks is a stored format.
#include <doctest/doctest.h>

#include "host/library/page/view_settings.h"
#include "tests/cli/library_rig.h"

namespace softkey::contract {
namespace {

TEST_CASE_FIXTURE(LibraryHome, "marks and the view of version 1 open whole, and are written back as they were") {
    std::filesystem::copy(FIXTURE_FOLDER "/library-1", path(""), std::filesystem::copy_options::recursive);
    write("games/moved.jar", std::string(asText(readFile(FIXTURE_FOLDER "/release-0.2.0/game.jar", 1 << 20))));
    CHECK(marksOf("moved") ==
          host::Marks{true, true, true, true, "Моя игра", 4380, 1'798'520'641, host::Marks::LastRun::Failed});
    CHECK(listed(*open(), {.text = "моя", .shelf = host::Shelf::Hidden}) == "moved");
    const host::Marks before = marksOf("moved");
    markFiles().change(hashOf("moved"), [](host::Marks& /*marks*/) {});
    CHECK(marksOf("moved") == before);

    setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
    const host::ViewSettings expected{.isList = true, .order = host::Order::PlayTime, .takesCovers = false};
    CHECK(host::loadViewSettings() == expected);
    host::saveViewSettings(expected);
    CHECK(read("config/softkey/library.toml") ==
          std::string(asText(readFile(FIXTURE_FOLDER "/library-1/config/softkey/library.toml", 1000))));
    unsetenv("XDG_CONFIG_HOME");
}

TEST_CASE_FIXTURE(LibraryHome, "any name comes back as it was given") {
    for (const char* name : {"2048", "true", "007", "It's \"x\" \\ = [y] ##z", "赛车"}) {
        markFiles().change("hash", [name](host::Marks& marks) { marks.name = name; });
        CHECK(markFiles().read("hash").name == name);
    }
}

TEST_CASE_FIXTURE(LibraryHome, "two windows keep each other's marks, and those that a later release has added") {
    addGame("a", "A");
    const std::string file = "data/softkey/library/" + hashOf("a") + ".toml";
    write(file, "version = 1\nstars = 5\n");
    auto one = open();
    auto other = open();
    one->markTitle(gamePath("a"), [](host::Marks& marks) { marks.isFavourite = true; });
    other->markTitle(gamePath("a"), [](host::Marks& marks) { marks.name = "B"; });
    one.reset();
    other.reset();
    CHECK(marksOf("a") == host::Marks{.isFavourite = true, .name = "B"});
    CHECK(holds(read(file), "stars = 5"));
}

TEST_CASE_FIXTURE(LibraryHome, "damaged marks, and those of a later version, are named and left alone") {
    addGame("a", "A");
    addGame("b", "B");
    markFiles().change(hashOf("b"), [](host::Marks& marks) { marks.isFavourite = true; });
    const std::string file = "data/softkey/library/" + hashOf("a") + ".toml";
    for (const char* content : {"version = 1\nseconds-played = -1\n", "\nversion = 99\n", "version = 1\nname = '"}) {
        write(file, content);
        auto collection = open();
        CHECK(holds(collection->takeFaults().at(0), ".toml:2: "));
        CHECK(listed(*collection, {.shelf = host::Shelf::Favourites}) == "b");
        collection->markTitle(gamePath("a"), [](host::Marks& marks) { marks.isHidden = true; });
        collection.reset();
        CHECK(read(file) == content);
    }
}

}  // namespace
}  // namespace softkey::contract
