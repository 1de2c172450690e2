#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <thread>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "base/os/system.h"

namespace softkey {
namespace {

struct WrittenFile {
    std::string text() const { return std::string(asText(readFile(path, 1 << 20))); }
    ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); }

    ScratchFolder folder;
    std::string path = folder.path() + "/file";
};

TEST_CASE_FIXTURE(WrittenFile, "a write clears the draft that a kill left, and keeps the file's mode") {
    writeFile(path, "old");
    std::filesystem::permissions(path, std::filesystem::perms{0600});
    SUBCASE("a file") {
        writeFile(path + ".softkey.tmp", "half of a longer text");
    }
    if (!kIsWindows) {
        SUBCASE("a link, which is not followed") {
            std::filesystem::create_symlink(folder.path() + "/elsewhere", path + ".softkey.tmp");
        }
    }
    writeFile(path, "new");
    CHECK(text() == "new");
    CHECK(fileCount() == 1);
    if (!kIsWindows) CHECK(static_cast<int>(std::filesystem::status(path).permissions()) == 0600);
}

TEST_CASE_FIXTURE(WrittenFile, "writers of one file do not mix their texts") {
    const std::string texts[] = {std::string(100'000, 'a'), std::string(50'000, 'b')};
    const auto rewrite = [&](const std::string& own) {
        for (int count = 0; count < 30; ++count) {
            writeFile(path, own);
            CHECK(std::ranges::count(texts, text()) == 1);
        }
    };
    std::thread other(rewrite, texts[1]);
    rewrite(texts[0]);
    other.join();
    CHECK(fileCount() == 1);
}

}  // namespace
}  // namespace softkey
