// Kills, damage and a full disk. SOFTKEY_TRIALS sets how many kills, and how many places of damage, are tried.

#include <sys/resource.h>

#include <csignal>
#include <random>
#include <thread>

#include "tests/api/rms/saving_game.h"

namespace softkey::contract {
namespace {

namespace fs = std::filesystem;

int trials() {
    const char* const chosen = std::getenv("SOFTKEY_TRIALS");
    return chosen ? std::stoi(chosen) : 40;
}

// The number after the last "NAME=", or `otherwise`.
int lastNumber(const std::string& text, const std::string& name, int otherwise) {
    const size_t at = text.rfind(name + "=");
    return at == std::string::npos ? otherwise : std::stoi(text.substr(at + name.size() + 1));
}

void flipBit(const fs::path& file, size_t bit) {
    Bytes bytes = readFile(file, SIZE_MAX);
    bytes.at(bit / 8) ^= 1 << bit % 8;
    writeFile(file, asText(bytes));
}

void cutOff(const fs::path& file, uintmax_t count) {
    fs::resize_file(file, fs::file_size(file) - count);
}

// Added record number n is the little-endian n, 125 times.
size_t placeOfRecord(const fs::path& file, char number) {
    std::string record;
    for (int count = 0; count < 125; ++count) record += std::string{number, 0, 0, 0};
    const size_t place = asText(readFile(file, SIZE_MAX)).find(record);
    REQUIRE(place != std::string::npos);
    return place;
}

// Programs that start while this lasts find the disk full once a file has this many bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

TEST_CASE_FIXTURE(SavingGame, "kills at random moments leave each save as it was, or as it was about to be") {
    take("set,recreate,file");
    std::map<std::string, int> saved{{"set", 1}, {"recreated", 1}, {"file", 1}};
    std::minstd_rand random(1);
    for (int kill = 0; kill < trials(); ++kill) {
        CAPTURE(kill);
        start(taking("churn") + " --duration 10h");
        // Three in four die after each kind of write in turn, however slow the PC is. The rest may still be opening the
        // saves.
        const std::string awaited[] = {"", "wrote set", "wrote recreated", "wrote file"};
        if (kill % 4 != 0) REQUIRE(prints(awaited[kill % 4]));
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 40'000));
        signal(SIGKILL);
        REQUIRE(wait() == -SIGKILL);
        const std::string announced = out;
        // Reading tidies the folder, so half of the time it is put back, and the next run meets what the kill left.
        const bool readsCopy = kill % 2 == 0;
        if (readsCopy) copyFolder("saves", "killed");
        const std::string found = take("read");
        REQUIRE_FALSE(holds(err, "damaged"));
        for (const std::string name : {"set", "recreated", "file"}) {
            const int finished = lastNumber(announced, name, saved[name]);
            const int number = saved[name] = lastNumber(found, name, -1);
            INFO(name, ": ", finished, " was written, and ", number, " found");
            REQUIRE((number == finished || number == finished + 1));
        }
        if (readsCopy) copyFolder("killed", "saves");
    }
    REQUIRE(saves("restore") == 0);
    for (const auto& [name, number] : saved) CHECK(lastNumber(take("read"), name, -1) > 0);
    CHECK(saved["file"] > 1);
}

TEST_CASE_FIXTURE(SavingGame, "a save that is cut or has a bit flipped never gives a wrong record") {
    take("add,set,recreate,file");
    take("set,recreate,file");
    copyFolder("saves", "whole");
    const uintmax_t size = fs::file_size(file());
    std::minstd_rand random(1);
    int noticed = 0;
    for (int trial = 0; trial < trials(); ++trial) {
        const uintmax_t place = random() % (size * 8);
        INFO("trial ", trial, ", at bit ", place);
        const auto damage = [&] {
            copyFolder("whole", "saves");
            if (trial % 2 == 0) return cutOff(file(), size - place / 8);
            flipBit(file(), place);
        };
        damage();
        REQUIRE(take("read,set") == holding(2, 2, 2, 20) + "wrote set=3\n");
        noticed += holds(err, "their last good copy");
        REQUIRE(take("read") == holding(3, 2, 2, 20));

        damage();
        fs::remove_all(file(".copies"));
        const std::string found = take("read");
        for (const char* name : {"set", "recreated", "file"}) {
            const int number = lastNumber(found, name, -1);
            REQUIRE((number == 2 || number == 0));
        }
        REQUIRE(lastNumber(found, "added", -1) >= 0);
        REQUIRE((found == holding(2, 2, 2, 20) || holds(err, "the saves were damaged")));
    }
    // A flip in unused space is harmless, but every cut shows.
    CHECK(noticed > trials() / 2);
    MESSAGE(noticed, " of ", trials(), " were noticed");
}

TEST_CASE_FIXTURE(SavingGame, "a damaged file is set aside, and the game gets the last good copy and a message") {
    take("add");
    SUBCASE("a page cut off") {
        cutOff(file(), 4096);
    }
    SUBCASE("part of a page cut off") {
        cutOff(file(), 300);
    }
    SUBCASE("a bit flipped in a record") {
        flipBit(file(), (placeOfRecord(file(), 7) + 100) * 8);
    }
    SUBCASE("no bytes") {
        fs::resize_file(file(), 0);
    }
    const Bytes damaged = readFile(file(), SIZE_MAX);
    CHECK(take("read") == holding(0, 0, 0, 20));
    CHECK(holds(err, "the saves were damaged, so the game has their last good copy"));
    CHECK(readFile(file(".saves.damaged-1"), SIZE_MAX) == damaged);
    CHECK(take("read") == holding(0, 0, 0, 20));
    CHECK_FALSE(holds(err, "damaged"));
}

TEST_CASE_FIXTURE(SavingGame, "with no good copy, the game gets the records that are whole") {
    // Seven records fit in a page.
    int least = 13;
    SUBCASE("in a file of this release") {
        take("add");
        fs::remove_all(file(".copies"));
        SUBCASE("a page cut off") {
            cutOff(file(), 4096);
        }
        SUBCASE("a bit flipped in a record") {
            flipBit(file(), (placeOfRecord(file(), 7) + 100) * 8);
            least = 19;
        }
    }
    SUBCASE("in a file of 0.2.0") {
        copyFolder(FIXTURE_FOLDER "/release-0.2.0/records-only", "saves");
        SUBCASE("a page cut off") {
            cutOff(file(), 4096);
        }
        SUBCASE("part of a page cut off") {
            cutOff(file(), 300);
        }
    }
    const int whole = lastNumber(take("read"), "added", -1);
    CHECK(holds(err, "have no good copy"));
    CHECK(whole >= least);
    CHECK(whole < 20);
}

TEST_CASE_FIXTURE(SavingGame, "a damaged copy is passed over for the one before it") {
    take("set");
    take("set");
    for (const auto& copy : fs::directory_iterator(file(".copies"))) {
        if (copy.path().filename().string().starts_with("2-")) cutOff(copy, 5000);
    }
    cutOff(file(), 5000);
    CHECK(take("read") == holding(1, 0, 0, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a save that is replaced on a full disk stays as it was") {
    take("recreate,recreate,file");
    {
        // There is room for the log's index, and for a log of less than either new save and its pages.
        const FullDisk full(32 << 10);
        CHECK(holds(take("recreate"), "RecordStoreFullException"));
        CHECK(holds(err, "cannot save"));
        CHECK(holds(take("file"), "IOException: the disk is full"));
    }
    CHECK(take("read") == holding(0, 2, 1, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a deletion is kept from the disk for a moment, but not for ever") {
    take("recreate,file");
    start(taking("delete,wait") + " --property Wait=2000 --speed 0.1");
    REQUIRE(prints("deleted"));
    signal(SIGKILL);
    wait();
    CHECK(take("read") == holding(0, 1, 1, 0));

    start(taking("delete,wait,wait,churn") + " --property Wait=3100 --speed 1");
    REQUIRE(prints("waited"));
    signal(SIGKILL);
    wait();
    // The file is empty, which is no save of the game's.
    CHECK(take("read") == holding(0, 0, -1, 0));
    CHECK(saves("restore") == 0);
    CHECK(take("read") == holding(0, 1, 1, 0));
}

TEST_CASE_FIXTURE(SavingGame, "a file whose stream is never closed is saved") {
    take("bytes");
    CHECK(take("read") == holding(0, 0, 4, 0));
}

}  // namespace
}  // namespace softkey::contract
