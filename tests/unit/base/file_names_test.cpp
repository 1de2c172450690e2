#include "base/file_names.h"

#include <doctest/doctest.h>

#include "base/os/error_text.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/scratch_folder.h"

namespace softkey {
namespace {

// The rules are those of Microsoft's "Naming Files, Paths, and Namespaces".
constexpr std::pair<const char*, const char*> kEscapedNames[] = {
    {"con", "%63on"},
    {"NUL.tar.gz", "%4EUL.tar.gz"},
    {"aux .txt", "%61ux .txt"},
    {"Com7.png", "%43om7.png"},
    {"lpt².x", "%6Cpt².x"},
    {"CONOUT$", "%43ONOUT$"},
    {"a.png:hidden", "a.png%3Ahidden"},
    {"..\\up", "..%5Cup"},
    {"<\"*?|>\t", "%3C%22%2A%3F%7C%3E%09"},
    {"end.", "end%2E"},
    {"end ", "end%20"},
};

TEST_CASE("no name becomes a device, a stream or another name on Windows") {
    for (const auto& [name, escaped] : kEscapedNames) {
        CHECK(escapeForWindows(name) == escaped);
        CHECK(unescapeFromWindows(escaped) == name);
    }
    for (const std::string plain : {"console.txt", "com10", "a.con", ".nul", "игра 2.jar", "100%", "a%20b", "%2F"}) {
        CHECK(escapeForWindows(plain) == plain);
        CHECK(unescapeFromWindows(plain) == plain);
    }
    CHECK(escapeForWindows("../C:/prn/x") == "../C%3A/%70rn/x");
}

TEST_CASE("any name can be given to a file, and is read back from its folder") {
    const auto nameAfterWriting = [](const std::string& name) {
        const ScratchFolder folder;
        writeFile(folder.path() + "/" + pathOnDisk(name), "text");
        const std::filesystem::path found = *std::filesystem::directory_iterator(toPath(folder.path()));
        CHECK(asText(readFile(pathText(found), 10)) == "text");
        return nameFromDisk(pathText(found.filename()));
    };
    for (const auto& [name, escaped] : kEscapedNames) CHECK(nameAfterWriting(name) == name);
    CHECK(nameAfterWriting("游戏 игра لعبة 🎮") == "游戏 игра لعبة 🎮");
}

TEST_CASE("a path keeps bytes that are not UTF-8, as a ZIP's names may be") {
    for (const std::string text : {"games.zip/\xE8\xE3\xF0\xE0.jar", "\xF0\x9F", "a\x80/é🎮\xED\xA0\x80"})
        CHECK(pathText(toPath(text)) == text);
    CHECK(hasExtension("\xE8\xE3.JAR", ".jar"));
}

TEST_CASE("a fault has the same text on every system") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/absent/file";
    CHECK_THROWS_WITH(readFile(path, 1), (path + ": cannot read it: No such file or directory").c_str());
    CHECK_THROWS_WITH(writeFile(folder.path(), ""), (folder.path() + ": cannot write it: Is a directory").c_str());
    CHECK(errorText(std::make_error_code(std::errc::connection_refused)) == "Connection refused");
}

}  // namespace
}  // namespace softkey
