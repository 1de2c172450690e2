#include "base/os/sandbox/sandbox.h"

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <fmt/core.h>
#include <sys/socket.h>

#include <filesystem>

#include "base/os/file_descriptor.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

constexpr const char* kEverything = "read list write chmod start signal connect";

// Has a private file in its home folder and a server on loopback, and runs Softkey with intruder.cpp inside.
class Intruded : public Program {
public:
    Intruded() {
        write("diary.txt", "private");
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* const generic = reinterpret_cast<sockaddr*>(&address);
        REQUIRE(bind(server_.get(), generic, size) == 0);
        REQUIRE(listen(server_.get(), SOMAXCONN) == 0);
        REQUIRE(getsockname(server_.get(), generic, &size) == 0);
        environment = fmt::format(
            "HOME=\"$PWD\" INTRUDER_HOME=\"$PWD\" INTRUDER_PORT={} LD_PRELOAD='{}' "
            "ASAN_OPTIONS=verify_asan_link_order=0",
            ntohs(address.sin_port), INTRUDER_LIBRARY);
    }

    void checkThatItCould(const std::string& role, const std::string& deeds) const {
        CHECK_MESSAGE(holds(err, fmt::format("intruder in {}: {}\n", role, deeds)), err);
    }

private:
    FileDescriptor server_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

TEST_SUITE("sandbox" * doctest::skip(!wantsSandbox() || !whySandboxIsWeak().empty())) {
    TEST_CASE_FIXTURE(Intruded, "a case of a batch reaches nothing, and nor do the processes that load its states") {
        write("games/probe.jar", read("probe.jar"));
        write("games/probe.script", "wait 1s\n");
        run("test games --out out --duration 1s --check-states");
        CHECK_MESSAGE(holds(out, "3 run, 2 starts"), out);
        checkThatItCould("test --worker", "nothing");
        checkThatItCould("resume-for-check", "nothing");
        checkThatItCould("test", kEverything);
    }

    TEST_CASE_FIXTURE(Intruded, "covers, trial runs and extraction reach nothing") {
        write("order", path("probe.jar"));
        CHECK(run("library --take-cover <order") == 0);
        checkThatItCould("library --take-cover", "nothing");
        CHECK_FALSE(std::filesystem::is_empty(path("cache/softkey/covers")));

        std::filesystem::remove_all(path("cache"));
        CHECK(run("info probe.jar") == 0);
        checkThatItCould("try-screens", "nothing");
        CHECK_FALSE(std::filesystem::is_empty(path("cache/softkey/handsets")));

        CHECK(run("extract probe.jar --out assets --duration 1s") == 0);
        checkThatItCould("extract", "nothing");
    }

    TEST_CASE_FIXTURE(Intruded, "a headless run reaches only what its options ask for") {
        const std::string plain = "run probe.jar --headless --duration 1s";
        std::filesystem::create_directory(path("tmp"));
        environment += " TMPDIR=tmp";
        CHECK(run(plain + " --data-dir data --screenshot out/last.png --save-state out/last.state") == 0);
        checkThatItCould("run", "nothing");
        CHECK(std::filesystem::is_empty(path("tmp")));
        CHECK(run(plain + " --load-state out/last.state --screenshot last.png") == 0);
        checkThatItCould("run", "write");
        CHECK(run(plain + " --allow-network") == 0);
        checkThatItCould("run", "connect");
        environment += " SOFTKEY_NO_SANDBOX=1";
        CHECK(run(plain) == 0);
        checkThatItCould("run", kEverything);
    }

    TEST_CASE_FIXTURE(Intruded, "saves and outputs are written through the user's links") {
        std::filesystem::create_directories(path("backed-up/phone"));
        std::filesystem::create_directories(path("data"));
        std::filesystem::create_directories(path("pictures"));
        std::filesystem::create_directory_symlink(path("backed-up/phone"), path("data/phone-1"));
        std::filesystem::create_symlink("../pictures/last.png", path("data/last.png"));
        CHECK(run("run probe.jar --headless --duration 1s --data-dir data --screenshot data/last.png") == 0);
        CHECK_FALSE(std::filesystem::is_empty(path("backed-up/phone")));
        CHECK_FALSE(picture("pictures/last.png").pixels.empty());
    }

    TEST_CASE_FIXTURE(Intruded, "a kernel without Landlock is told of once, and the games still run") {
        environment += " INTRUDER_HIDES_LANDLOCK=1";
        write("games/probe.jar", read("probe.jar"));
        run("test games --out out --duration 1s");
        CHECK_MESSAGE(holds(out, "3 run, 2 starts"), out);
        checkThatItCould("test --worker", "read list write");
        CHECK(holds(err, "does not offer the Landlock"));
        CHECK(err.find("sandbox") == err.rfind("sandbox"));
    }
}

}  // namespace
}  // namespace softkey::contract
