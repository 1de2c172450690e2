#include <doctest/doctest.h>
#include <sys/stat.h>

#include <filesystem>
#include <thread>

#include "vm/support/files.h"
#include "vm/support/iconv_converter.h"
#include "vm/support/scratch_folder.h"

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
    chmod(path.c_str(), 0600);
    SUBCASE("a file") {
        writeFile(path + ".softkey.tmp", "half of a longer text");
    }
    SUBCASE("a link, which is not followed") {
        std::filesystem::create_symlink(folder.path() + "/elsewhere", path + ".softkey.tmp");
    }
    writeFile(path, "new");
    CHECK(text() == "new");
    CHECK(fileCount() == 1);
    CHECK(static_cast<int>(std::filesystem::status(path).permissions()) == 0600);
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

TEST_CASE("iconv converts characters wherever they fall in a long text") {
    // GB 18030 spells U+4E2D as D6 D0, and U+10000 as 90 30 81 30.
    std::u16string text;
    std::string bytes;
    for (int count = 0; count < 100; ++count) {
        text += u"a\u4E2D\U00010000a\u4E2Da";
        bytes +=
            "a\xD6\xD0\x90\x30\x81\x30"
            "a\xD6\xD0"
            "a";
    }
    CHECK(asText(encodeWithIconv("GB18030", text)) == bytes);
    CHECK(decodeWithIconv("GB18030", asBytes(bytes)).text == text);
    CHECK(decodeWithIconv("GB18030", asBytes(bytes + "\xD6")).wholeLength == bytes.size());
    CHECK(asText(encodeWithIconv("ASCII", text)).substr(588) == R"(a??a?aa??a?a)");
}

TEST_CASE("iconv gives up its last letter, and keeps its step after a bad unit") {
    // In windows-1258 an accent may follow any letter.
    CHECK(recodeAsUtf8("Ba", "CP1258") == "Ba");
    CHECK(recodeAsUtf8(std::string_view("\xDC\0\0A", 4), "UTF-16BE") == "\uFFFDA");
    CHECK(iconvKnows("windows-1251"));
    CHECK_FALSE(iconvKnows("klingon"));
    CHECK_FALSE(iconvKnows(""));
}

}  // namespace
}  // namespace softkey
