#include "base/os/process.h"

#include <doctest/doctest.h>

#include <system_error>
#include <thread>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"

namespace softkey {
namespace {

TEST_CASE("a child's ending says how it went") {
    CHECK(ChildProcess::fork([] { return 0; }).wait().succeeded);
    const ProcessEnding failed = ChildProcess::fork([] { return 3; }).wait();
    CHECK_FALSE(failed.succeeded);
    CHECK(failed.cause == "status 3");

    ChildProcess sleeper = ChildProcess::fork([] {
        std::this_thread::sleep_for(std::chrono::minutes(1));
        return 0;
    });
    CHECK_FALSE(sleeper.poll().has_value());
    sleeper.kill();
    CHECK(sleeper.wait().cause.starts_with("signal 9 "));
}

TEST_CASE("a program reads what is piped to it, and an absent one is an error") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/a copy; of it";
    ChildProcess copier = ChildProcess::pipeTo({"cp", "/dev/stdin", path});
    CHECK(copier.write("piped"));
    CHECK(copier.wait().succeeded);
    CHECK(readFile(path, 100) == Bytes{'p', 'i', 'p', 'e', 'd'});
    CHECK_THROWS_AS(ChildProcess::pipeTo({folder.path() + "/absent"}), std::system_error);
}

}  // namespace
}  // namespace softkey
