#include <doctest/doctest.h>

#include <fstream>
#include <future>
#include <random>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/scratch_folder.h"
#include "midp/rms/record_edits.h"
#include "midp/saves/game_saves.h"
#include "midp/saves/saves_disk.h"
#include "tests/unit/midp/saving_instance.h"

namespace softkey::midp::saves_test {
namespace {

const fs::path kFixtureOfVersion1 = fs::path(__FILE__).parent_path() / "../../fixtures/saves-1";

TEST_CASE("saves: records, numbers and dates come back in the next run") {
    const Folder folder;
    {
        Instance game(folder);
        CHECK_THROWS_AS(game.add({1}), StoreNotOpenError);
        CHECK_FALSE(fs::exists(folder.file()));
        game.create();
        game.add({1, 2});
        game.add({});
        game.add({3});
        game.set(1, {9});
        game.change([](auto& stores) { return planDeleteRecord(stores, kStore, 3, 8); });
        CHECK_THROWS_AS(game.set(3, {}), InvalidRecordIdError);
    }
    const Instance game(folder);
    CHECK(game.records() == Records{{9}, {}});
    const Store& store = openStore(game.state.data.stores, kStore);
    CHECK(store.header.nextId == 4);
    CHECK(store.header.version == 5);
    CHECK(store.header.modified == 8);
    CHECK(store.size == Store::kOverhead + 2 * Store::kRecordOverhead + 1);
}

TEST_CASE("saves: names from a JAR stay inside the folder and apart from each other") {
    CHECK(savesFile("d", {"v", "../../etc/passwd"}).parent_path() == "d");
    CHECK(savesFile("d", {"v", "a/b"}) != savesFile("d", {"v", "a b"}));
    CHECK(savesFile("d", {"v", "a"}) != savesFile("d", {"w", "a"}));
    CHECK(savesFile("d", {"v", std::string(5000, 'x')}).filename().string().size() < 64);
}

TEST_CASE("saves: the quota refuses growth, and still allows shrinking") {
    Stores stores;
    stores.apply(planCreateStore(stores, kStore, StoreAccess::Private, 0));
    const Bytes all(kSuiteQuota - Store::kOverhead - Store::kRecordOverhead);
    stores.apply(planAddRecord(stores, kStore, all, 0));
    CHECK_THROWS_AS(planAddRecord(stores, kStore, {}, 0), StoreFullError);
    stores.apply(planSetRecord(stores, kStore, 1, {}, 0));
    CHECK(planAddRecord(stores, kStore, {}, 0).recordId == 2);
}

TEST_CASE("saves: a restore leaves the disk alone until the next write, which keeps the newer saves") {
    const Folder folder;
    Instance game(folder);
    game.create();
    game.add({1});
    const SuiteSaves checkpoint = game.state;
    game.add({2});
    game.add({3});

    game.state = checkpoint;
    game.disk.refresh(game.state);
    CHECK(game.records() == Records{{1}});
    CHECK(Instance(folder).records() == Records{{1}, {2}, {3}});

    game.add({4});
    game.add({5});
    CHECK(Instance(folder).records() == Records{{1}, {4}, {5}});
    const GameSaves::Copy newer = folder.saves().copies().at(1);
    CHECK(newer.description.ends_with(": 3 records, 0 files"));
    folder.saves().importFrom(newer.path);
    CHECK(Instance(folder).records() == Records{{1}, {2}, {3}});
}

TEST_CASE("saves: a store that is made again and killed half way has its old records in a copy") {
    const Folder folder;
    {
        Instance game(folder);
        game.create();
        for (const uint8_t part : {1, 2}) game.add({part});
        game.change([](auto& stores) { return planDeleteStore(stores, kStore); });
        game.create();
        CHECK(openStore(readSavesFile(folder.file()).data.stores, kStore).records.size() == 2);
        game.add({3});
    }
    CHECK(Instance(folder).records() == Records{{3}});
    folder.saves().importFrom(folder.saves().copies().at(1).path);
    CHECK(Instance(folder).records() == Records{{1}, {2}});
}

TEST_CASE("saves: writing a file leaves the disk alone until the file is finished") {
    const Folder folder;
    Instance game(folder);
    game.state.data.files.put({"C/a"});
    for (int position = 0; position < 50'000; ++position) {
        game.disk.holdFile(game.state, "C/a", Time(position));
        game.state.data.files.overwrite("C/a", position, Bytes{uint8_t(position)}, 1);
        game.disk.saveDue(game.state, Time(position));
    }
    CHECK(fs::is_empty(folder.path));
    game.disk.saveFiles(game.state, {"C/A"}, Time(0));
    CHECK(readSavesFile(folder.file()).data == game.state.data);

    // Each of these sizes ends in another place among the pieces of 16 KiB.
    for (const int size : {49'152, 16'385, 0, 40'000}) {
        game.disk.holdFile(game.state, "C/a", Time(0));
        game.state.data.files.resize("C/a", size, 2);
        game.disk.saveDue(game.state, HeldChange::kQuiet);
        CHECK(readSavesFile(folder.file()).data == game.state.data);
    }
}

TEST_CASE("saves: two instances keep each other's files, and each file is one instance's") {
    const Folder folder;
    save(folder, {});
    Instance first(folder);
    Instance second(folder);
    const auto write = [](Instance& game, const std::string& path, const Bytes& contents) {
        game.disk.holdFile(game.state, path, Time(0));
        game.state.data.files.put({path, false, 1, Shared(contents)});
    };
    write(first, "C/both", Bytes(40'000, 1));
    write(first, "C/first", {1});
    write(second, "C/both", Bytes(20'000, 2));
    first.disk.finish(first.state, Time(0));
    second.disk.finish(second.state, Time(0));
    const FileTree files = readSavesFile(folder.file()).data.files;
    CHECK(*files.all().at("c/both").contents == Bytes(20'000, 2));
    CHECK(files.find("C/first"));
}

TEST_CASE("saves: a file's path in an import cannot lead off the drives") {
    const Folder folder;
    for (const char* path : {"C/../../x", "C/a\\b", "D/x", "C//x"}) {
        SavesContents contents{{kSuite}};
        contents.data.files.put({path});
        writeSavesImage(folder.path / "import", SavesFile::imageOf(contents));
        CHECK_THROWS_WITH(folder.saves().importFrom(folder.path / "import"), doctest::Contains("damaged"));
    }
}

TEST_CASE("saves: an import that would take without end is refused") {
    const Folder folder;
    const fs::path exported = folder.path / "exported";
    save(folder, {Bytes(100'000)});
    fs::copy(kFixtureOfVersion1 / folder.file().filename(), exported);
    Database file(exported, Database::Opening::Existing);
    const auto multiply = [&](const std::string& table, const std::string& columns, int doublings) {
        file.execute(("CREATE TABLE plain AS SELECT * FROM " + table + "; DROP TABLE " + table +
                      "; ALTER TABLE plain RENAME TO " + table)
                         .c_str());
        const std::string copy = "INSERT INTO " + table + " SELECT " + columns + " FROM " + table;
        for (int count = 0; count < doublings; ++count) file.execute(copy.c_str());
    };
    SUBCASE("for its bytes") {
        file.execute("UPDATE records SET data = zeroblob(100000)");
        multiply("stores", "*", 10);
    }
    SUBCASE("for its searches") {
        multiply("stores", "slot, randomblob(8), 1, 1, 1, 0", 13);
        multiply("records", "1, store, id, x''", 13);
    }
    CHECK_THROWS_WITH(folder.saves().importFrom(exported), doctest::Contains("more than a game can save"));
    CHECK(Instance(folder).records() == Records{Bytes(100'000)});
}

TEST_CASE("saves: the rules on names and on other suites hold without the Java class") {
    CHECK_THROWS_AS(planCreateStore({}, std::u16string(33, u'x'), StoreAccess::Private, 0), vm::IllegalArgumentError);
    const Store readable{.header = {.access = StoreAccess::Readable}};
    CHECK_NOTHROW(requireAccess(readable, StoreAccess::Readable));
    CHECK_THROWS_AS(requireAccess(readable, StoreAccess::Writable), vm::SecurityError);
    CHECK_THROWS_AS(requireAccess(Store{}, StoreAccess::Readable), vm::SecurityError);
}

TEST_CASE("saves: a file of format 1 opens, and one of a later format is refused untouched") {
    const Folder folder;
    fs::copy(kFixtureOfVersion1, folder.path);
    {
        const Instance game(folder);
        CHECK(game.records() == Records{{1, 2, 3}, {}});
        const Store& shared = openStore(game.state.data.stores, u"\u0436/\xD800");
        CHECK(shared.header.access == StoreAccess::Writable);
        CHECK(shared.header.nextId == 8);
        CHECK(shared.header.version == 11);
        CHECK(shared.header.modified == 1259150400000);
        CHECK(recordOf(shared, 7) == Bytes{0xFF});
    }
    folder.saves().importFrom(folder.saves().copies().at(1).path);
    CHECK(Instance(folder).records() == Records{{4}});

    Database(folder.file(), Database::Opening::Existing).execute("PRAGMA user_version = 99");
    CHECK_THROWS_WITH(Instance{folder}, doctest::Contains("later release"));
    CHECK_THROWS_WITH(folder.saves().erase(), doctest::Contains("later release"));
}

TEST_CASE("saves: a bit flipped in the header leaves the saves neither unreadable nor unwritable") {
    constexpr size_t kHeaderBits = 100 * 8;
    const Folder original;
    save(original, {{1}});
    const Bytes whole = readFile(pathText(original.file()), SIZE_MAX);
    REQUIRE(Instance(original).records() == Records{{1}});
    const fs::path copies = fs::path(original.file()).replace_extension(".copies");
    for (size_t bit = 0; bit < kHeaderBits; bit += 3) {
        CAPTURE(bit);
        const Folder folder;
        fs::copy(copies, folder.path / copies.filename());
        Bytes damaged = whole;
        damaged[bit / 8] ^= 1 << bit % 8;
        std::ofstream(folder.file(), std::ios::binary) << asText(damaged);
        Instance game(folder);
        game.add({2});
        REQUIRE(game.records() == Records{{1}, {2}});
        REQUIRE(readSavesFile(folder.file()).data == game.state.data);
    }
}

TEST_CASE("saves: a record that has gone missing counts as damage") {
    const Folder folder;
    save(folder, {{1}, {2}});
    Database(folder.file(), Database::Opening::Existing).execute("DELETE FROM entries WHERE kind = 3 AND id = 1");
    CHECK_THROWS_WITH(readSavesFile(folder.file()), doctest::Contains("damaged"));
}

TEST_CASE("saves: a file that is damaged while the game runs is mended from the game's own saves") {
    const Folder folder;
    Instance game(folder);
    game.create();
    game.add({1});
    Database(folder.file(), Database::Opening::Existing).execute("UPDATE entries SET data = x'07' WHERE kind = 3");
    game.add({2});
    CHECK(game.records() == Records{{1}, {2}});
    CHECK(readSavesFile(folder.file()).data == game.state.data);
}

TEST_CASE("saves: threads that write at once lose none of each other's records") {
    constexpr int kInstances = 3;
    constexpr int kWrites = 100;
    const Folder folder;
    const auto write = [&folder](int n) {
        Instance game(folder);
        game.create();
        for (int i = 0; i < kWrites; ++i) game.add({uint8_t(n), uint8_t(i)});
    };
    std::array<std::future<void>, kInstances> writers;
    for (int n = 0; n < kInstances; ++n) writers.at(n) = std::async(std::launch::async, write, n);
    for (std::future<void>& writer : writers) writer.get();
    std::array<int, kInstances> seen{};
    for (const Bytes& record : Instance(folder).records()) CHECK(record.at(1) == seen.at(record.at(0))++);
    CHECK(seen == std::array{kWrites, kWrites, kWrites});
}

}  // namespace
}  // namespace softkey::midp::saves_test
