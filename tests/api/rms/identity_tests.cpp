#include <zip.h>

#include "tests/api/rms/saving_game.h"

namespace softkey::contract {
namespace {

using Entries = std::map<std::string, std::string>;

struct Namesakes : SavingGame {
    // Copies a JAR with these entries added or replaced.
    void repack(const std::string& from, const std::string& to, const Entries& entries) const {
        write(to, read(from));
        zip_t* const archive = zip_open(path(to).c_str(), 0, nullptr);
        REQUIRE(archive);
        for (const auto& [name, bytes] : entries) {
            zip_source_t* const source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
            REQUIRE(zip_file_add(archive, name.c_str(), source, ZIP_FL_OVERWRITE) >= 0);
        }
        REQUIRE(zip_close(archive) == 0);
    }

    static Entries suite(const std::string& midlet, const std::string& version,
                         const std::string& name = "MIDlet Suite", const std::string& vendor = "Vendor") {
        return {{"META-INF/MANIFEST.MF", "MIDlet-Name: " + name + "\nMIDlet-Vendor: " + vendor +
                                             "\nMIDlet-Version: " + version + "\nMIDlet-1: Game,," + midlet + "\n"}};
    }
    static Entries withResources(Entries entries, const std::string& prefix, int count) {
        for (int number = 0; number < count; ++number) entries[prefix + std::to_string(number) + ".png"] = "x";
        return entries;
    }
};

TEST_CASE_FIXTURE(Namesakes, "unrelated games of one name are kept apart, and a new build keeps its saves") {
    repack("game.jar", "first.jar", suite("rmstest.Saver", "1.0"));
    repack("probe.jar", "second.jar", suite("probe.Probe", "1.0"));
    take("set,file", "first.jar");
    CHECK(take("none", "second.jar").starts_with("saves 1\n"));
    CHECK(holds(err, "another game of this name has saves"));
    REQUIRE(run("saves list second.jar --data-dir saves") == 0);
    CHECK(holds(out, "-2.saves: 2 records, 0 files\n"));

    repack("probe.jar", "second-2.jar", withResources(suite("probe.Probe", "1.1"), "new", 5));
    CHECK(take("none", "second-2.jar").starts_with("saves 3\n"));
    REQUIRE(run("saves erase second.jar --data-dir saves") == 0);
    repack("game.jar", "first-2.jar", withResources(suite("rmstest.Saver", "2.0"), "new", 5));
    CHECK(take("read", "first-2.jar") == holding(1, 0, 1, 0));

    // Damage does not hand the saves to the other game.
    std::filesystem::resize_file(midp::savesFile(path("saves/phone-1"), {"Vendor", "MIDlet Suite"}), 0);
    repack("game.jar", "third.jar", suite("rmstest.RecordStoreTests", "1.0"));
    REQUIRE(run("saves list third.jar --data-dir saves") == 0);
    CHECK(holds(out, "-3.saves: the game has saved nothing yet"));
    CHECK(take("read", "first.jar") == holding(1, 0, 1, 0));
}

TEST_CASE_FIXTURE(Namesakes, "games that share only a MIDlet class's name and a little code are kept apart") {
    repack("game.jar", "first.jar", withResources(suite("rmstest.Saver", "1.0"), "cars/", 700));
    repack("game.jar", "second.jar", withResources(suite("rmstest.Saver", "1.0"), "cards/", 700));
    repack("game.jar", "lighter.jar", withResources(suite("rmstest.Saver", "1.0"), "cars/", 400));
    repack("game.jar", "renamed.jar", withResources(suite("rmstest.SharingTests", "1.0"), "cars/", 700));
    take("set", "first.jar");
    CHECK(take("read,file", "second.jar") == holding(0, 0, 0, 0) + "wrote file=1\n");
    CHECK(take("read", "lighter.jar") == holding(1, 0, 0, 0));
    REQUIRE(run("saves list renamed.jar --data-dir saves") == 0);
    CHECK(holds(out, ".saves: 1 record, 0 files\n"));
}

TEST_CASE_FIXTURE(Namesakes, "a JAD with another name neither hides the saves nor takes them along") {
    take("set");
    write("game.jad", "MIDlet-Name: Other\nMIDlet-Vendor: Shop\nMIDlet-Jar-URL: game.jar\n");
    CHECK(take("read,set") == holding(1, 0, 0, 0) + "wrote set=2\n");
    CHECK(take("read", "game.jad") == holding(2, 0, 0, 0));
    std::filesystem::remove_all(path("saves"));
    take("file");
    std::filesystem::remove(path("game.jad"));
    CHECK(take("read") == holding(0, 0, 1, 0));
}

TEST_CASE_FIXTURE(Namesakes, "a sequel that is given an earlier game's name has its saves") {
    take("set");
    repack("probe.jar", "sequel.jar", suite("probe.Probe", "1.0", "Sequel"));
    write("chapter.jad", "MIDlet-Name: Save tests\nMIDlet-Vendor: Softkey\nMIDlet-Jar-URL: sequel.jar\n");
    for (const std::string game :
         {"chapter.jad", "sequel.jar --property 'MIDlet-Name=Save tests' --property MIDlet-Vendor=Softkey"}) {
        REQUIRE(run("saves list " + game + " --data-dir saves") == 0);
        CHECK(out.starts_with("saves/phone-1/" + file().filename().string() + ": 1 record"));
    }
}

TEST_CASE_FIXTURE(Namesakes, "another suite reaches only the stores that are shared") {
    CHECK(take("none --midlet 3 --duration 1s") == "all checks passed\n");
    CHECK(take("none --midlet 3 --duration 1s --property MIDlet-Name=Visitor") == "all checks passed\n");
}

TEST_CASE_FIXTURE(Namesakes, "every game of a name finds what 0.2.0 stored under it") {
    copyFolder(FIXTURE_FOLDER "/release-0.2.0/data", "saves");
    repack("probe.jar", "other.jar", suite("probe.Probe", "1.0", "Save tests", "Softkey"));
    take("none", "other.jar");
    REQUIRE(run("saves erase other.jar --data-dir saves") == 0);
    CHECK(take("read") == holding(2, 1, 2, 20));
}

}  // namespace
}  // namespace softkey::contract
