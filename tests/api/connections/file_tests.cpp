#include "base/os/files.h"
#include "midp/handset/handset.h"
#include "tests/api/connections/test_phone.h"

namespace softkey::testing {
namespace {

namespace fs = std::filesystem;

struct PhoneFolder {
    PhoneFolder() { fs::remove_all(options.phoneFolder); }

    static std::string textOf(const fs::path& path) { return std::string(asText(readFile(path, 1 << 20))); }

    midp::ConnectionOptions options{.phoneFolder = fs::absolute("phone"), .suite = {"Vendor", "Game"}};
    fs::path files = midp::filesFolder(options.phoneFolder, options.suite);
};

}  // namespace

TEST_CASE_FIXTURE(PhoneFolder, "files behave the same in memory and on disk") {
    TestPhone().run("Files", "operations");
    TestPhone(options).run("Files", "operations");
    CHECK(textOf(files / "E/Renamed/my café.txt") == "0123ab");
}

TEST_CASE("a directory lists only its own entries") {
    TestPhone().run("Files", "listing");
}

TEST_CASE_FIXTURE(PhoneFolder, "files reach the disk without a flush, and the next run sees them") {
    TestPhone(options).run("Files", "append");
    CHECK(textOf(files / "C/private/log.txt") == "x");
    TestPhone(options).run("Files", "append");
    CHECK(textOf(files / "C/private/log.txt") == "xx");
}

TEST_CASE_FIXTURE(PhoneFolder, "no path or link leads out of the folder") {
    const fs::path outside = options.phoneFolder / "outside";
    writeFile(outside / "secret.txt", "secret");
    writeFile(files / "E/level.txt", "put there by the user");
    fs::create_symlink(outside / "secret.txt", files / "E/link.txt");
    fs::create_directory_symlink(outside, files / "E/linked");
    fs::create_directory_symlink(outside, files / "C");
    TestPhone phone(options);
    phone.run("Files", "confined");
    CHECK(phone.hasLogged("the game does not see E/link.txt"));
    CHECK(textOf(outside / "secret.txt") == "secret");
    CHECK(std::distance(fs::directory_iterator(outside), {}) == 1);
}

TEST_CASE_FIXTURE(PhoneFolder, "the first write after a restore commits the restored files and keeps a backup") {
    TestPhone phone(options);
    SUBCASE("a checkpoint from before the first look") {}
    SUBCASE("a checkpoint from after it") {
        phone.run("Files", "look");
    }
    const auto snapshot = phone.vm->checkpoint();
    phone.run("Files", "append");
    phone.run("Files", "append");
    phone.run("Files", "operations");
    phone.vm->restore(*snapshot);
    CHECK(textOf(files / "C/private/log.txt") == "xx");
    phone.run("Files", "append");
    CHECK(textOf(files / "C/private/log.txt") == "x");
    CHECK_FALSE(fs::exists(files / "E/Renamed"));
    CHECK(textOf(files.string() + ".backup/C/private/log.txt") == "xx");
}

TEST_CASE_FIXTURE(PhoneFolder, "writes that fail after a restore leave the backup whole") {
    TestPhone phone(options);
    phone.run("Files", "append");
    const auto snapshot = phone.vm->checkpoint();
    phone.run("Files", "operations");
    phone.vm->restore(*snapshot);
    const fs::path obstacle = files / "C/private/log.txt";
    fs::remove(obstacle);
    fs::create_symlink("nowhere", obstacle);
    for (int attempt = 0; attempt < 2; ++attempt) {
        phone.vm->spawn("Files", "append");
        phone.runUntilPrinted("checks passed");
    }
    CHECK(phone.vm->incidents().exceptionCount == 2);
    fs::remove(obstacle);
    phone.run("Files", "append");
    CHECK(textOf(obstacle) == "xx");
    CHECK(textOf(files.string() + ".backup/E/Renamed/my café.txt") == "0123ab");
}

TEST_CASE_FIXTURE(PhoneFolder, "a folder of a later format is left alone") {
    writeFile(files / "format", "softkey-files 2\n");
    TestPhone(options).run("Files", "laterFormat");
}

TEST_CASE("resource: reads the JAR, and ends as the handset's streams do") {
    for (const bool zero : {false, true}) {
        TestPhone phone;
        phone.vm->service<midp::Handset>().quirks.resourceEndsWithZero = zero;
        phone.properties["end"] = zero ? "0" : "-1";
        phone.run("Files", "resource");
    }
}

}  // namespace softkey::testing
