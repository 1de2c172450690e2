#include "base/os/process.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <system_error>
#include <thread>

#include "base/os/console.h"
#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "base/os/system.h"

namespace softkey {
namespace {

// The other tests start this program again to run only this, and tell it what to do.
TEST_CASE("as a child" * doctest::skip()) {
    connectToTerminal();
    const std::string order = readStandardInput();
    if (order == "sleep") std::this_thread::sleep_for(std::chrono::minutes(1));
    if (order == "spin") becomeWorker(std::chrono::seconds(1));
    while (order == "spin") processorTime();
    if (order.starts_with("write ")) writeFile(order.substr(6, order.find('\n') - 6), order.substr(order.find('\n')));
    std::_Exit(order == "fail" ? 3 : 0);
}

std::vector<std::string> childArguments() {
    return {"--no-skip", "--no-intro", "--test-case=as a child"};
}

ChildProcess childThatWill(std::string_view order) {
    ChildProcess child = ChildProcess::startSelf(childArguments());
    CHECK(child.write(order));
    child.endInput();
    return child;
}

TEST_CASE("a child's ending says how it went") {
    CHECK(childThatWill("succeed").wait().succeeded);
    const ProcessEnding failed = childThatWill("fail").wait();
    CHECK_FALSE(failed.succeeded);
    CHECK(failed.cause == "status 3");

    ChildProcess sleeper = childThatWill("sleep");
    CHECK_FALSE(sleeper.poll().has_value());
    sleeper.kill();
    CHECK(sleeper.wait().cause.starts_with(kIsWindows ? "status 1067" : "signal 9 "));
}

TEST_CASE("a worker ends at its limit on processor time") {
    CHECK(childThatWill("spin").wait().reachedCpuLimit);
}

TEST_CASE("a program reads the bytes that are piped to it, and an absent one is an error") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/a copy; of 它";
    const std::string bytes("\n\r\n\x1A\0\xFF", 6);
    std::vector<std::string> command = childArguments();
    command.insert(command.begin(), programPath());
    ChildProcess copier = ChildProcess::pipeTo(command);
    CHECK(copier.write("write " + path + bytes));
    CHECK(copier.wait().succeeded);
    CHECK(asText(readFile(path, 100)) == bytes);
    CHECK_THROWS_AS(ChildProcess::pipeTo({folder.path() + "/absent"}), std::system_error);
}

}  // namespace
}  // namespace softkey
