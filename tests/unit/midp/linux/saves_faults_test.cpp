#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "tests/unit/midp/saving_instance.h"

namespace softkey::midp::saves_test {
namespace {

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
            } catch (const SavesError& error) {
                return error.cause() == SavesError::Cause::DiskFull ? int(game.records().size()) : 254;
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
        const uint32_t number = openStore(game.state.data.stores, kStore).header.version;
        const SuiteSaves checkpoint = game.state;
        if (number % 7 == 0) {
            // The write that follows a restore is the long one, which replaces everything.
            game.change([](auto& stores) { return planSetAccess(stores, kStore, StoreAccess::Readable); });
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
        REQUIRE(game.disk.found().damage.empty());
        const Store& store = openStore(game.state.data.stores, kStore);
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
