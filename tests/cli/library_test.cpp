#include "host/library/library.h"

#include <doctest/doctest.h>

#include <filesystem>
#include "host/library/library_cache.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

std::vector<host::Library::Entry> scanned(host::Library& library, std::vector<std::string> places) {
    library.scan(std::move(places));
    while (library.collect() || library.isScanning()) std::this_thread::yield();
    return library.search("");
}

TEST_CASE_FIXTURE(Program, "the library finds games in folders, marks them, and searches in any letter case") {
    write("games/deep/Ралли.JAR", read("probe.jar"));
    write("games/broken.jar", "PK");
    write("games/.trash/old.jar", read("probe.jar"));
    host::Library library(path("cache"));
    const std::vector<host::Library::Entry> all =
        scanned(library, {path("games"), path("games/broken.jar"), path("gone")});
    REQUIRE(all.size() == 2);
    CHECK(all[0]->name == "Probe");
    CHECK(all[0]->is3d);
    CHECK(all[0]->lacksApi);
    CHECK_FALSE(all[0]->hasBluetooth);
    CHECK(holds(all[1]->problem, "truncated"));
    CHECK(library.search("рАЛ  SOFTkey").size() == 1);
    CHECK(library.search("probe nokia").empty());
}

TEST_CASE_FIXTURE(Program, "the library and the workbench find the same games, each of which runs") {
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
        host::Library library(path("cache"));
        std::set<std::string> listed;
        for (const auto& entry : scanned(library, {path("games")})) listed.insert(entry->path.substr(folder.size()));
        CHECK(listed == expected);
        CHECK(library.skipped() == std::set{path("games/") + skipped});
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

TEST_CASE_FIXTURE(Program, "the library opens a game again only if its files have changed, or its cache is damaged") {
    const std::string jar = "games/\xE9t\xE9.jar";
    write(jar, read("probe.jar"));
    const auto found = [this] {
        host::Library library(path("cache"));
        return scanned(library, {path("games")}).at(0);
    };
    CHECK(found()->name == "Probe");
    write("games/\xE9t\xE9.JAD", "MIDlet-Name: Renamed\n");
    const host::Library::Entry fresh = found();
    CHECK(fresh->name == "Renamed");

    // Only the cache can still know what this was.
    const auto modified = std::filesystem::last_write_time(path(jar));
    write(jar, std::string(read(jar).size(), 'x'));
    std::filesystem::last_write_time(path(jar), modified);
    const host::Library::Entry cached = found();
    CHECK(cached->searchText == fresh->searchText);
    CHECK(cached->is3d);
    CHECK(cached->lacksApi);

    write("cache", read("cache").substr(0, 100));
    CHECK(holds(found()->problem, "not a JAR"));
}

TEST_CASE_FIXTURE(Program, "the library's cache keeps icons") {
    host::LibraryEntry entry{.path = "a.jar", .stamp = "1", .icon = Bitmap(3, 2, 0x80402010)};
    entry.icon.at(2, 1) = 0xFF0000FF;
    host::LibraryCache cache(path("cache"));
    cache.add(std::make_shared<const host::LibraryEntry>(entry));
    cache.save();
    const host::Library::Entry kept = host::LibraryCache(path("cache")).find("a.jar", "1");
    REQUIRE(kept);
    CHECK(kept->icon == entry.icon);
}

}  // namespace
}  // namespace softkey::contract
