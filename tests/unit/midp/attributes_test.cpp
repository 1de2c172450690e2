#include "midp/suite/attributes.h"

#include <doctest/doctest.h>

#include "base/text.h"

namespace softkey::midp {
namespace {

std::string asUtf16Bytes(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

TEST_CASE("a descriptor reads the same however it was saved") {
    const Attributes clean{{"MIDlet-1", "Rally, /i.png, a.Main"}, {"MIDlet-Name", "Ралли"}, {"Url", "http://a/b"}};
    const std::string text = "MIDlet-1: Rally, /i.png, a.Main\nMIDlet-Name: Ралли\nUrl: http://a/b\n";
    const std::string saved[] = {
        text,
        "\xEF\xBB\xBF" + text,
        asUtf16Bytes(u"\uFEFF" + toUtf16(text), false),
        asUtf16Bytes(u"\uFEFF" + toUtf16(text), true),
        asUtf16Bytes(toUtf16(text), false),
        asUtf16Bytes(toUtf16(text), true),
        "MIDlet-1: Rally, /i.png, a.Main\r\nMIDlet-Name: Ралли\r\nUrl: http://a/b",
        "MIDlet-1: Rally, /i.png, a.Main\rMIDlet-Name: Ралли\rUrl: http://a/b\r\x1A",
        "\n\nMIDlet-1: Rally, /i.png, a.Main\n\n  \nMIDlet-Name: Ралли\n\nUrl: http://a/b\n\n",
        "  MIDlet-1 :Rally, /i.png, a.Main  \n MIDlet-Name:\tРалли\t\n\tUrl  :  http://a/b \n",
        "# a note: ignored\nMIDlet-1: Rally, /i.png, a.Main\nsome stray words\nMIDlet-Name: Ралли\nUrl: http://a/b\n",
        "MIDlet-1: Rally, /i.png, a.Main\nMIDlet-Name: \xD0\xE0\xEB\xEB\xE8\nUrl: http://a/b\n",
        "MIDlet-1: Rally, /i.png, a.\r\n Main\r\nMIDlet-Name: Ралли\r\nUrl:\r\n http://a/b\r\n",
        "MIDlet-1: Rally, /i.png, a.\nMain\nMIDlet-Name: Ралли\nUrl: http://a/b\n",
    };
    for (const std::string& bytes : saved) {
        CAPTURE(bytes);
        CHECK(parseAttributes(bytes) == clean);
    }
}

TEST_CASE("no-break spaces around a value are dropped, in whichever encodings the two are") {
    const std::pair<std::string, std::string> values[] = {
        {"a\u00A0b", "a\u00A0b"}, {"Ралли", "Ралли"}, {"Caf\xE9s", "Cafés"}, {"\xD6\xD0\xCE\xC4", "中文"}};
    for (const auto& [stored, meant] : values) {
        for (const std::string space : {"\u00A0", "\u202F", "\u2007", "\xA0", " \u00A0 "}) {
            const std::string line = std::string("Name:").append(space).append(stored).append(space);
            CAPTURE(line);
            CHECK(parseAttributes(line) == Attributes{{"Name", meant}});
        }
    }
    // Each of these ends in the byte of a no-break space.
    CHECK(parseAttributes("Name: voilà") == Attributes{{"Name", "voilà"}});
    CHECK(parseAttributes("Name: \x82\xB3\x82\xA0") == Attributes{{"Name", "さあ"}});
}

TEST_CASE("a manifest's wrapping may cut a character, or fall before what looks like an attribute") {
    const std::string filler(66, 'x');
    CHECK(parseAttributes("A: " + filler + "\xD0\r\n \xAF\r\n") == Attributes{{"A", filler + "Я"}});
    CHECK(parseAttributes("A: " + filler + " \r\n keys: 2468\r\n") == Attributes{{"A", filler + " keys: 2468"}});
    CHECK(parseAttributes("A: " + filler + "\n MIDlet-Name: B\n") == Attributes{{"A", filler}, {"MIDlet-Name", "B"}});
    CHECK(parseAttributes("Empty:\nNext: 1") == Attributes{{"Empty", ""}, {"Next", "1"}});
}

TEST_CASE("legacy encodings are told apart") {
    // The bytes are what Python's codecs give for the text beside them.
    const std::pair<const char*, const char*> samples[] = {
        {"Caf\351 M\374ller \251", "Café Müller ©"},                                // CP1252
        {"Gr\366\337e: a\347\343o", "Größe: ação"},                                 // CP1252
        {"\307\354\345\351\352\340 \350 \270\346", "Змейка и ёж"},                  // CP1251
        {"\322\300\315\312\310", "ТАНКИ"},                                          // CP1251
        {"\310\343\360\340", "Игра"},                                               // CP1251
        {"\314\271\277\313\264\363\325\275", "坦克大战"},                           // GBK
        {"\317\311\275\243\306\346\317\300\264\253", "仙剑奇侠传"},                 // GBK
        {"\266\355\302\336\313\271\267\275\277\351", "俄罗斯方块"},                 // GBK
        {"\244T\260\352\247\323 \271C\300\270", "三國志 遊戲"},                     // BIG5
        {"\203e\203g\203\212\203X\202\314\203Q\201[\203\200", "テトリスのゲーム"},  // CP932
        {"\271\314\264\317\260\324\300\323 \303\265\261\271", "미니게임 천국"},     // CP949
        {"Uk\263ad W\271\277", "Układ Wąż"},                                        // CP1250
    };
    for (const auto& sample : samples) {
        CHECK(parseAttributes(std::string("MIDlet-Name: ") + sample.first).at("MIDlet-Name") == sample.second);
    }
}

TEST_CASE("an attribute is found by its exact name before any other case") {
    const Attributes attributes{{"Level", "1"}, {"level", "2"}, {"MIDLET-NAME", "3"}};
    CHECK(findAttribute(attributes, "level") == "2");
    CHECK(findAttribute(attributes, "MIDlet-Name") == "3");
    CHECK_FALSE(findAttribute(attributes, "Levels"));
}

}  // namespace
}  // namespace softkey::midp
