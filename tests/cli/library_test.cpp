// Finding games, and what is listed of them.
#include <doctest/doctest.h>

#include "host/library/page/card_rows.h"
#include "tests/cli/library_rig.h"

namespace softkey::contract {
namespace {

using host::Filter;

TEST_CASE_FIXTURE(LibraryHome, "the library finds games in folders, and searches names and files in any case") {
    write("games/deep/Ралли.JAR", read("probe.jar"));
    write("games/broken.jar", "PK");
    write("games/.trash/old.jar", read("probe.jar"));
    addGame("city", "Tower's Edge 2");
    const auto collection = open({path("games/broken.jar"), path("gone")});
    CHECK(listed(*collection) == "Ралли city broken");
    CHECK(holds(collection->titleOf(gamePath("broken"))->first().problem, "truncated"));
    CHECK(listed(*collection, {.text = "рАЛ  SOFTkey"}) == "Ралли");
    for (const char* text : {"city.jar", "CITY", "towers", "edge2", "2 tower's"})
        CHECK(listed(*collection, {.text = text}) == "city");
    CHECK(listed(*collection, {.text = "probe nokia"}).empty());
    CHECK(listed(*collection, only(Filter::ThreeD)) == "Ралли city");
    CHECK(listed(*collection, only(Filter::Touch)) == "Ралли city");
    CHECK(listed(*collection, only(Filter::Bluetooth)).empty());
}

TEST_CASE_FIXTURE(LibraryHome, "of what the player adds, a JAD stands for its JAR, and only a lone game is started") {
    addGame("city", "City");
    write("broken.jar", "PK");
    const host::FoundPlaces several = host::findPlaces({path("games"), path("games/city.jad"), path("broken.jar")});
    CHECK(several.places == std::vector{host::canonicalPath(path("games")), gamePath("city")});
    CHECK(several.problems.size() == 1);
    CHECK(several.onlyGame.empty());
    CHECK(host::findPlaces({path("games")}).onlyGame.empty());
    CHECK(host::findPlaces({path("games/city.jar")}).onlyGame == gamePath("city"));
    CHECK(host::isWithin("/games/city.jar", "/games"));
    CHECK_FALSE(host::isWithin("/games-old/city.jar", "/games"));
}

TEST_CASE_FIXTURE(LibraryHome, "the library and the workbench find the same games, each of which runs") {
    write("pack/one.jar", read("probe.jar"));
    write("pack/more/two.jar", read("probe.jar"));
    write("pack/notes.txt", "no game");
    write("games/bare", "junk" + read("probe.jar"));
    const auto zip = [this](const std::string& name, const std::string& files) {
        const std::string command = "cd " + path("pack") + " && " CMAKE_PROGRAM " -E tar cf ../games/";
        REQUIRE(std::system((command + name + " --format=zip " + files).c_str()) == 0);
    };
    zip("pack.zip", "one.jar more");
    zip("notes.zip", "notes.txt");
    const std::set<std::string> expected{"bare", "pack.zip/more/two.jar", "pack.zip/one.jar"};
    const std::string folder = host::canonicalPath(path("games")) + "/";
    const std::string skipped = "notes.zip: not a MIDlet suite: it holds no classes";

    for (const char* pass : {"read", "cached"}) {
        CAPTURE(pass);
        const host::ScanResult findings = scan();
        std::set<std::string> paths;
        for (const auto& title : findings.titles) {
            for (const host::FoundBuild& build : title) paths.insert(build.entry->path.substr(folder.size()));
        }
        CHECK(paths == expected);
        CHECK(findings.skipped == std::set{path("games/") + skipped});
    }

    run("test games --out results --duration 1s");
    CHECK(holds(err, "skipped games/" + skipped));
    const nlohmann::json results = nlohmann::json::parse(read("results/results.json"));
    std::set<std::string> tested;
    for (const nlohmann::json& result : results.at("results")) {
        if (result.at("verdict") != "not-a-midlet") tested.insert(result.at("file").get<std::string>());
    }
    CHECK(tested == expected);

    for (const std::string& game : expected) CHECK(run("games/" + game + " --headless --duration 1s") == 0);
    CHECK(run("games/bare --headless --duration 1s") == 0);
    CHECK(holds(err, "using the entries that are whole"));
    CHECK(run("games/pack.zip --headless --duration 1s") == 2);
    CHECK(holds(err, "it holds 2 games; name one, such as games/pack.zip/more/two.jar"));
}

TEST_CASE_FIXTURE(LibraryHome, "the library opens a game again only if it has changed, or the cache is damaged") {
    const std::string jar = "games/\xE9t\xE9_ru_K750.jar";
    write(jar, read("probe.jar"));
    const auto found = [this] { return scan().titles.at(0).at(0).entry; };
    CHECK(found()->build.name == "Probe");
    write("games/\xE9t\xE9_ru_K750.JAD", "MIDlet-Name: Renamed\n");
    const host::EntryPointer fresh = found();
    CHECK(fresh->build.name == "Renamed");

    // Only the cache can still know what this was.
    const auto modified = std::filesystem::last_write_time(path(jar));
    write(jar, std::string(read(jar).size(), 'x'));
    std::filesystem::last_write_time(path(jar), modified);
    const host::EntryPointer cached = found();
    CHECK(cached->searchText == fresh->searchText);
    CHECK(cached->hash() == fresh->hash());
    CHECK(buildSummary(cached->build) == "176x220 · Sony Ericsson · Russian");
    CHECK(cached->midletNames == std::vector<std::string>{"Probe", "Faulty", "Moments"});
    CHECK(cached->build.lacksApi);
    CHECK(holds(cached->handset, "176x220, because"));

    write("cache/softkey/library.cache", read("cache/softkey/library.cache").substr(0, 100));
    CHECK(holds(found()->problem, "not a JAR"));
    std::filesystem::remove(path(jar));
    CHECK(scan().titles.empty());
}

TEST_CASE_FIXTURE(LibraryHome, "a title is one card, of its best build or of the one that is asked for") {
    addGame("rally_128x160", "Rally");
    addGame("rally_240x320", "Rally by Someone");
    addGame("rally_240x320_ru", "RALLY");
    addGame("other", "Other");
    write("games/rally_240x320 (copy).jar", read("games/rally_240x320.jar"));
    auto collection = open();
    CHECK(listed(*collection) == "other rally_240x320");
    CHECK(listed(*collection, {.text = "russian"}) == "rally_240x320_ru");
    CHECK(listed(*collection, only(Filter::Duplicates)) == "rally_240x320");
    const host::OwnedTitle& rally = *collection->titleOf(gamePath("rally_128x160"));
    CHECK(rally.distinctBuilds() == 3);
    CHECK(rally.builds.at(1).original == rally.builds.at(0).entry);

    collection->noteCoverRun(hashOf("rally_128x160"), host::CoverRun{host::CoverRun::Outcome::Works});
    CHECK_MESSAGE(listed(*collection) == "other rally_128x160", "the others may not run");
    collection->chooseBuild(gamePath("rally_240x320_ru"));
    collection.reset();
    CHECK(listed(*open()) == "other rally_240x320_ru");
}

TEST_CASE_FIXTURE(LibraryHome, "each order and each shelf lists what it says") {
    addGame("nine", "rally 9", "MIDlet-Vendor: Zed\nMIDlet-Screen-Size: 352x416\n");
    addGame("ten", "Rally 10", "MIDlet-Vendor: acme\nMIDlet-Screen-Size: 128x160\n");
    addGame("apple", "Apple", "MIDlet-Vendor: Vendor\n");
    const auto now = std::filesystem::file_time_type::clock::now();
    std::filesystem::last_write_time(path("games/nine.jar"), now - std::chrono::hours(1));
    std::filesystem::last_write_time(path("games/apple.jar"), now - std::chrono::hours(2));
    markFiles().change(hashOf("ten"), [](host::Marks& marks) { marks = {.secondsPlayed = 5, .lastPlayed = 2000}; });
    markFiles().change(hashOf("apple"), [](host::Marks& marks) { marks = {.secondsPlayed = 9, .lastPlayed = 1000}; });
    const auto collection = open();
    const auto by = [&collection](host::Order order) { return listed(*collection, {.order = order}); };
    CHECK(by(host::Order::Name) == "apple nine ten");
    CHECK(by(host::Order::LastPlayed) == "ten apple nine");
    CHECK(by(host::Order::PlayTime) == "apple ten nine");
    CHECK(by(host::Order::Newest) == "ten nine apple");
    CHECK(by(host::Order::Vendor) == "ten nine apple");
    CHECK(by(host::Order::Screen) == "nine apple ten");
    CHECK(listed(*collection, {.recentRow = 1}) == "ten apple nine ten");

    collection->setRecent({gamePath("nine")});
    CHECK(listed(*collection, {.shelf = host::Shelf::Recent}) == "ten apple nine");
    collection->markTitle(gamePath("nine"), [](host::Marks& marks) { marks = {.isFavourite = true, .name = "A car"}; });
    collection->markTitle(gamePath("ten"), [](host::Marks& marks) { marks.isHidden = true; });
    CHECK(listed(*collection) == "nine apple");
    CHECK(listed(*collection, {.text = "car"}) == "nine");
    CHECK(listed(*collection, {.shelf = host::Shelf::Favourites}) == "nine");
    CHECK(listed(*collection, {.shelf = host::Shelf::Hidden}) == "ten");
}

TEST_CASE_FIXTURE(LibraryHome, "a game may not run only until it has been played or tried") {
    for (const char* name : {"a", "b", "c", "d", "e"}) addGame(name, name);
    markFiles().change(hashOf("a"), [](host::Marks& marks) { marks.lastRun = host::Marks::LastRun::Worked; });
    markFiles().change(hashOf("b"), [](host::Marks& marks) { marks.lastRun = host::Marks::LastRun::Failed; });
    const host::CoverFiles covers(path("cache/softkey"));
    covers.writeRun(hashOf("a"), {host::CoverRun::Outcome::Fails});
    covers.writeRun(hashOf("b"), {host::CoverRun::Outcome::Works});
    covers.writeRun(hashOf("c"), {host::CoverRun::Outcome::Works});
    for (const char* pass : {"read", "cached"}) {
        CAPTURE(pass);
        const auto collection = open();
        collection->setRecent({gamePath("d")});
        CHECK(listed(*collection, only(Filter::Works)) == "a c");
        CHECK(listed(*collection, only(Filter::Doubtful)) == "b e");
        std::filesystem::remove_all(path("cache/softkey/covers"));
    }
}

TEST_CASE_FIXTURE(LibraryHome, "the racer leads the samples, and the player's own games come before them") {
    CHECK(listed(*open({samples()})).starts_with("racer "));
    addGame("zoo", "Zoo");
    CHECK(listed(*open({samples()})).starts_with("zoo racer "));
}

TEST_CASE("the selection moves by rows across sections, and keeps its column where it can") {
    const host::CardRows rows({.sections = {{"Recent", 0, 2}, {"All", 2, 9}}}, {3, 100, 10});
    CHECK(rows.height() == 420);
    CHECK(rows.cardBelow(1, 1) == 3);
    CHECK(rows.cardBelow(4, -1) == 1);
    CHECK(rows.cardBelow(4, 1) == 7);
    CHECK(rows.cardBelow(4, 50) == 8);
    CHECK(rows.cardBelow(1, -1) == 1);
    CHECK(rows.rowAt(125) == 1);
}

}  // namespace
}  // namespace softkey::contract
