#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <random>

#include "base/os/scratch_folder.h"
#include "midp/rms/record_edits.h"
#include "midp/rms/suite_disk.h"

namespace softkey::midp::saves_test {
namespace {

namespace fs = std::filesystem;

const SuiteName kSuite{"Softkey", "Fixture"};
constexpr std::u16string_view kStore = u"scores";

struct Folder {
    fs::path file() const { return savesFile(path, kSuite); }

    ScratchFolder scratch;
    fs::path path = scratch.path();
};

// One run of a game.
struct Instance {
    explicit Instance(const Folder& folder) : disk(folder.file(), kSuite), state(disk.initial()) {}

    void create() {
        disk.change(state, [](auto& stores) { return planCreateStore(stores, kStore, StoreAccess::Private, 5); });
    }
    void add(const Bytes& data) {
        disk.change(state, [&](auto& stores) { return planAddRecord(stores, kStore, data, 6); });
    }
    void set(int id, const Bytes& data) {
        disk.change(state, [&](auto& stores) { return planSetRecord(stores, kStore, id, data, 7); });
    }
    std::vector<Bytes> records() const {
        std::vector<Bytes> all;
        if (const Store* store = state.stores.find(kStore)) {
            for (const auto& [id, data] : store->records) all.push_back(*data);
        }
        return all;
    }

    SuiteDisk disk;
    SuiteStores state;
};

using Records = std::vector<Bytes>;

void save(const Folder& folder, const Records& records) {
    Instance game(folder);
    game.create();
    for (const Bytes& record : records) game.add(record);
}

template <class Work>
pid_t startChild(const Work& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    try {
        _exit(work());
    } catch (const std::exception&) {
        _exit(255);
    }
}

int exitStatusOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

// A record that says which write made it, all the way through.
Bytes numberedRecord(uint32_t number) {
    Bytes data(4 + number * 977 % 9000);
    for (size_t i = 0; i < data.size(); ++i) data[i] = number >> (i % 4 * 8);
    return data;
}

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
        game.disk.change(game.state, [](auto& stores) { return planDeleteRecord(stores, kStore, 3, 8); });
        CHECK_THROWS_AS(game.set(3, {}), InvalidRecordIdError);
    }
    const Instance game(folder);
    CHECK(game.records() == Records{{9}, {}});
    const Store& store = openStore(game.state.stores, kStore);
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
    SuiteDisk disk({}, kSuite);
    SuiteStores state;
    disk.change(state, [](auto& stores) { return planCreateStore(stores, kStore, StoreAccess::Private, 0); });
    const Bytes all(kSuiteQuota - Store::kOverhead - Store::kRecordOverhead);
    disk.change(state, [&](auto& stores) { return planAddRecord(stores, kStore, all, 0); });
    CHECK_THROWS_AS(planAddRecord(state.stores, kStore, {}, 0), StoreFullError);
    disk.change(state, [](auto& stores) { return planSetRecord(stores, kStore, 1, {}, 0); });
    CHECK(planAddRecord(state.stores, kStore, {}, 0).recordId == 2);
}

TEST_CASE("saves: a restore leaves the disk alone until the next write, which keeps a backup") {
    const Folder folder;
    Instance game(folder);
    game.create();
    game.add({1});
    const SuiteStores checkpoint = game.state;
    game.add({2});
    game.add({3});

    game.state = checkpoint;
    game.disk.refresh(game.state);
    CHECK(game.records() == Records{{1}});
    CHECK(Instance(folder).records() == Records{{1}, {2}, {3}});

    game.add({4});
    game.add({5});
    CHECK(Instance(folder).records() == Records{{1}, {4}, {5}});
    restoreSavesBackup(folder.path, kSuite);
    CHECK(Instance(folder).records() == Records{{1}, {2}, {3}});
    restoreSavesBackup(folder.path, kSuite);
    CHECK(Instance(folder).records() == Records{{1}, {4}, {5}});
}

TEST_CASE("saves: export, erase and import") {
    const Folder folder;
    const fs::path exported = folder.path / "exported";
    CHECK_THROWS_AS(exportSaves(folder.path, kSuite, exported), SavesError);
    save(folder, {{1}});
    CHECK_THROWS_AS(restoreSavesBackup(folder.path, kSuite), SavesError);
    CHECK_THROWS_AS(exportSaves(folder.path, kSuite, folder.file()), SavesError);
    exportSaves(folder.path, kSuite, exported);
    save(folder, {{2}});

    eraseSaves(folder.path, kSuite);
    eraseSaves(folder.path, kSuite);
    CHECK(Instance(folder).state.stores.all().empty());
    restoreSavesBackup(folder.path, kSuite);
    CHECK(Instance(folder).records() == Records{{1}, {2}});

    std::ofstream(folder.path / "junk") << std::string(4096, 'x');
    CHECK_THROWS_WITH(importSaves(folder.path, kSuite, folder.path / "junk"), doctest::Contains("not a saves file"));
    CHECK_THROWS_WITH(importSaves(folder.path, kSuite, folder.path / "absent"), doctest::Contains("No such file"));
    CHECK_THROWS_WITH(importSaves(folder.path, {"Other", "Game"}, exported), doctest::Contains("\"Fixture\""));
    CHECK(Instance(folder).records() == Records{{1}, {2}});
    importSaves(folder.path, kSuite, exported);
    CHECK(Instance(folder).records() == Records{{1}});
}

TEST_CASE("saves: an import that would take without end is refused") {
    const Folder folder;
    const fs::path exported = folder.path / "exported";
    save(folder, {Bytes(100'000)});
    exportSaves(folder.path, kSuite, exported);
    Database file(exported, Database::Opening::Existing);
    const auto multiply = [&](const std::string& table, const std::string& columns, int doublings) {
        file.execute(("CREATE TABLE plain AS SELECT * FROM " + table + "; DROP TABLE " + table +
                      "; ALTER TABLE plain RENAME TO " + table)
                         .c_str());
        const std::string copy = "INSERT INTO " + table + " SELECT " + columns + " FROM " + table;
        for (int count = 0; count < doublings; ++count) file.execute(copy.c_str());
    };
    SUBCASE("for its bytes") {
        multiply("stores", "*", 10);
    }
    SUBCASE("for its searches") {
        multiply("stores", "slot, randomblob(8), 1, 1, 1, 0", 13);
        multiply("records", "1, store, id, x''", 13);
    }
    CHECK_THROWS_WITH(importSaves(folder.path, kSuite, exported), doctest::Contains("more than a game can save"));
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
    fs::copy(fs::path(__FILE__).parent_path() / "../../fixtures/saves-1", folder.path);
    {
        const Instance game(folder);
        CHECK(game.records() == Records{{1, 2, 3}, {}});
        const Store& shared = openStore(game.state.stores, u"\u0436/\xD800");
        CHECK(shared.header.access == StoreAccess::Writable);
        CHECK(shared.header.nextId == 8);
        CHECK(shared.header.version == 11);
        CHECK(shared.header.modified == 1259150400000);
        CHECK(recordOf(shared, 7) == Bytes{0xFF});
    }
    restoreSavesBackup(folder.path, kSuite);
    CHECK(Instance(folder).records() == Records{{4}});

    Database(folder.file(), Database::Opening::Existing).execute("PRAGMA user_version = 2");
    CHECK_THROWS_WITH(Instance{folder}, doctest::Contains("later release"));
    CHECK_THROWS_WITH(eraseSaves(folder.path, kSuite), doctest::Contains("later release"));
}

TEST_CASE("saves: a damaged file is set aside, and what precedes the damage is kept") {
    const Folder folder;
    save(folder, Records(40, Bytes(1000, 7)));
    std::fstream file(folder.file(), std::ios::in | std::ios::out);
    file.seekp(-4096, std::ios::end) << std::string(4096, '\xFF') << std::flush;

    const Instance game(folder);
    CHECK(game.disk.damageNotice().ends_with(".damaged-1"));
    CHECK(fs::exists(folder.file().string() + ".damaged-1"));
    CHECK(game.records().size() >= 30);
    CHECK(game.records().size() < 40);
    CHECK(Instance(folder).records() == game.records());
}

TEST_CASE("saves: a full disk refuses the write and loses nothing earlier") {
    const Folder folder;
    const auto limitFileSize = [](rlim_t bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    // Gives the number of records that the game then has, or 254 for the wrong kind of fault.
    const auto fill = [&](rlim_t bytes) {
        return exitStatusOf(startChild([&] {
            limitFileSize(bytes);
            Instance game(folder);
            try {
                game.create();
                for (;;) game.add(numberedRecord(game.records().size()));
            } catch (const DatabaseError& error) {
                return error.cause() == DatabaseError::Cause::DiskFull ? int(game.records().size()) : 254;
            }
        }));
    };
    const int written = fill(300'000);
    REQUIRE(written > 0);
    REQUIRE(written < 254);
    const Records records = Instance(folder).records();
    REQUIRE(records.size() == size_t(written));
    for (int i = 0; i < written; ++i) CHECK(records[i] == numberedRecord(i));
    // With no room at all, the game still starts and sees its saves.
    CHECK(fill(0) == written);
    save(folder, {{1}});
    CHECK(Instance(folder).records().size() == size_t(written + 1));
}

TEST_CASE("saves: instances that write at once lose none of each other's records") {
    constexpr int kInstances = 3;
    constexpr int kWrites = 100;
    const Folder folder;
    std::vector<pid_t> children;
    children.reserve(kInstances);
    for (int n = 0; n < kInstances; ++n) {
        children.push_back(startChild([&] {
            Instance game(folder);
            game.create();
            for (int i = 0; i < kWrites; ++i) game.add({uint8_t(n), uint8_t(i)});
            return 0;
        }));
    }
    for (const pid_t child : children) CHECK(exitStatusOf(child) == 0);
    std::array<int, kInstances> seen{};
    for (const Bytes& record : Instance(folder).records()) CHECK(record.at(1) == seen.at(record.at(0))++);
    CHECK(seen == std::array{kWrites, kWrites, kWrites});
}

// Write number n sets record n % kSlots + 1, and is announced once it has finished.
constexpr uint32_t kSlots = 5;

[[noreturn]] void writeUntilKilled(const Folder& folder, int announcements) {
    Instance game(folder);
    for (;;) {
        const uint32_t number = openStore(game.state.stores, kStore).header.version;
        const SuiteStores checkpoint = game.state;
        if (number % 7 == 0) {
            // The write that follows a restore is the long one, which replaces everything.
            game.disk.change(game.state,
                             [](auto& stores) { return planSetAccess(stores, kStore, StoreAccess::Readable); });
            game.state = checkpoint;
        }
        game.set(int(number % kSlots + 1), numberedRecord(number));
        if (write(announcements, &number, sizeof number) != sizeof number) _exit(1);
    }
}

TEST_CASE("saves: 200 kills at random moments lose no finished write") {
    const Folder folder;
    Records first;
    for (uint32_t n = 0; n < kSlots; ++n) first.push_back(numberedRecord(n));
    save(folder, first);

    std::minstd_rand random(1);
    uint32_t finished = kSlots - 1;
    for (int kill = 0; kill < 200; ++kill) {
        std::array<int, 2> pipeEnds{};
        REQUIRE(pipe(pipeEnds.data()) == 0);
        const pid_t child = startChild([&]() -> int { writeUntilKilled(folder, pipeEnds[1]); });
        close(pipeEnds[1]);
        // Three in four die among their writes, however busy the PC is; the rest may still be opening the file.
        if (kill % 4 != 0) REQUIRE(read(pipeEnds[0], &finished, sizeof finished) == sizeof finished);
        usleep(random() % 4000);
        ::kill(child, SIGKILL);
        REQUIRE(exitStatusOf(child) == -1);
        while (read(pipeEnds[0], &finished, sizeof finished) > 0) {
        }
        close(pipeEnds[0]);

        const Instance game(folder);
        REQUIRE(game.disk.damageNotice().empty());
        const Store& store = openStore(game.state.stores, kStore);
        const uint32_t last = store.header.version - 1;
        // The write in progress may have finished unannounced.
        REQUIRE((last == finished || last == finished + 1));
        for (uint32_t n = last + 1 - kSlots; n <= last; ++n)
            REQUIRE(recordOf(store, n % kSlots + 1) == numberedRecord(n));
        finished = last;
    }
}

}  // namespace
}  // namespace softkey::midp::saves_test
