#include "host/desktop/library.h"

#include <doctest/doctest.h>

#include "tests/contract/program.h"

namespace softkey::contract {
namespace {

TEST_CASE_FIXTURE(Program, "the library finds games in folders, marks them, and searches in any letter case") {
    write("games/deep/Ралли.JAR", read("probe.jar"));
    write("games/broken.jar", "PK");
    write("games/.trash/old.jar", read("probe.jar"));
    host::Library library;
    library.scan({path("games"), path("games/broken.jar"), path("gone")});
    while (library.collect() || library.isScanning()) std::this_thread::yield();
    const std::vector<host::Library::Entry> all = library.search("");
    REQUIRE(all.size() == 2);
    CHECK(all[0]->name == "Probe");
    CHECK(all[0]->is3d);
    CHECK(all[0]->lacksApi);
    CHECK_FALSE(all[0]->hasBluetooth);
    CHECK(holds(all[1]->problem, "truncated"));
    CHECK(library.search("рАЛ  SOFTkey").size() == 1);
    CHECK(library.search("probe nokia").empty());
}

}  // namespace
}  // namespace softkey::contract
