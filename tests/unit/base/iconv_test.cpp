#include <doctest/doctest.h>

#include "base/iconv_converter.h"
#include "base/os/files.h"

namespace softkey {
namespace {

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

// The values are those of glibc 2.36.
TEST_CASE("every system's iconv gives the same text") {
    CHECK(decodeWithIconv("CP932", asBytes("\x82\xA0\x81\x60\x81\x92")).text == u"あ～￡");
    CHECK(asText(encodeWithIconv("CP932", u"¥Ⅲ🎮あ")) == "\x5C\x87\x56?\x82\xA0");
    // The second 0x80 is the end of a pair.
    CHECK(decodeWithIconv("GBK", asBytes("\x80\x81\x80\xFF!")).text == u"€亐\uFFFD!");
    CHECK(decodeWithIconv("GBK", asBytes("a\xD6")).wholeLength == 1);
    CHECK(decodeWithIconv("CP950", asBytes("\xA1\x45\xC8\xFE\x81\x40")).text == u"‧\uF848\uFFFD@");
    CHECK(asText(encodeWithIconv("CP949", u"\uE000가")) == "?\xB0\xA1");
}

}  // namespace
}  // namespace softkey
