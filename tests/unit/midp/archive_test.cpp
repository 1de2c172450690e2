// JARs that were damaged, repacked or wrapped on their way to the player.

#include <archive.h>
#include <archive_entry.h>
#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "midp/suite/handset_guess.h"
#include "tests/unit/midp/suite_folder.h"

namespace softkey::midp {
namespace {

JarEntries smallGame(const std::string& folder = "") {
    return {{folder + "META-INF/MANIFEST.MF", "MIDlet-Name: Small\nMIDlet-1: G,,a.Main\n"},
            {folder + "a/Main.class", emptyClass({"a/Main", kMidletBase})},
            {folder + "empty", ""},
            {folder + "level.txt", std::string(300, 'x')},
            {folder + "é.txt", "accent"}};
}

// As Java's own tool writes them, with each entry's sizes after its data.
std::string streamedZip(const JarEntries& entries) {
    std::string bytes(1 << 16, 0);
    size_t used = 0;
    archive* const writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [name, content] : entries) {
        archive_entry* const entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, used);
}

Suite suiteOfBytes(const std::string& bytes) {
    return openSuite("g.jar", Bytes(bytes.begin(), bytes.end()));
}

std::string resourceOf(const Suite& suite, const std::string& path) {
    const std::optional<Bytes> bytes = suite.jar->readResource(path);
    return bytes ? std::string(asText(*bytes)) : "absent";
}

bool isSmallGame(const Suite& suite) {
    const auto isThere = [&](const auto& entry) { return resourceOf(suite, entry.first) == entry.second; };
    return suite.name() == "Small" && std::ranges::all_of(smallGame(), isThere);
}

TEST_CASE_FIXTURE(SuiteFolder, "a JAR whose entries are whole opens, whatever happened around them") {
    const std::vector<std::string> note{"the JAR's directory is damaged or missing; using the entries that are whole"};
    for (const std::string& whole : {contentOf(jar("g.jar", smallGame())), streamedZip(smallGame())}) {
        CHECK(suiteOfBytes(whole).notes.empty());
        const size_t directory = whole.find("PK\1\2");
        const size_t second = whole.find("PK\3\4", 1);
        for (const std::string& junk : {std::string("HTTP/1.1 200 OK\r\nMIDlet-Name: Junk\r\n\r\n"),
                                        std::string(70'000, 0), std::string("PK\3\4PK\1\2PK\5\6")}) {
            for (const size_t at : {size_t{0}, second, directory, whole.size()}) {
                CAPTURE(at);
                CAPTURE(junk.size());
                CHECK(isSmallGame(openSuite(file("junk.jar", std::string(whole).insert(at, junk)))));
            }
        }
        CHECK(suiteOfBytes(whole.substr(0, directory)).notes == note);
        for (size_t at = directory; at < whole.size(); ++at) {
            CAPTURE(at - directory);
            CHECK(isSmallGame(suiteOfBytes(whole.substr(0, at))));
            for (const int bits : {0x01, 0x20, 0xFF}) {
                std::string flipped = whole;
                flipped[at] = static_cast<char>(flipped[at] ^ bits);
                CHECK(isSmallGame(suiteOfBytes(flipped)));
            }
        }
    }
}

TEST_CASE_FIXTURE(SuiteFolder, "an entry that is not whole is never passed off as whole") {
    JarEntries entries = smallGame();
    entries["b.bin"] = "0123456789";
    const std::string whole = contentOf(jar("g.jar", entries));
    CHECK(refusalOf(file("cut.jar", whole.substr(0, whole.find("level.txt") + 11))) ==
          "the JAR is truncated or damaged (it breaks off inside level.txt)");
    std::string damaged = whole.substr(0, whole.find("PK\1\2"));
    damaged[damaged.find("b.bin") + 8] ^= 1;
    CHECK(isSmallGame(suiteOfBytes(damaged)));
    CHECK(resourceOf(suiteOfBytes(damaged), "b.bin") == "absent");
}

TEST_CASE("headers without end are refused") {
    std::string headers;
    for (int count = 0; count < 200'000; ++count) headers += "PK\3\4";
    CHECK_THROWS_WITH(suiteOfBytes(headers), doctest::Contains("too much in it to search"));
}

TEST_CASE_FIXTURE(SuiteFolder, "a folder that was packed in place of its contents is the root") {
    JarEntries entries = smallGame("My Game/v2/");
    entries["__MACOSX/My Game/v2/a/._Main.class"] = "attributes";
    const Suite suite = openSuite(jar("g.zip", entries));
    CHECK(isSmallGame(suite));
    CHECK(suite.notes ==
          std::vector<std::string>{"the JAR's files lie inside the folder My Game/v2/; using that as its root"});
}

TEST_CASE_FIXTURE(SuiteFolder, "an entry is found in whichever encoding it was named") {
    // The first is also valid UTF-8, and the second ends in a backslash.
    const std::pair<std::string, std::string> names[] = {{"/图片.txt", "\xCD\xBC\xC6\xAC.txt"},
                                                         {"表/A.TXT", "\x95\x5C/a.txt"},
                                                         {"фон.png", "\xE4\xAE\xAD.png"},
                                                         {"звук.mid", "\xE7\xE2\xF3\xEA.mid"},
                                                         {"menü.png", "men\x81.png"}};
    JarEntries entries = smallGame();
    for (const auto& [wanted, stored] : names) entries[stored] = wanted;
    const std::string whole = streamedZip(entries);
    for (const std::string& bytes : {whole, whole.substr(0, whole.find("PK\1\2"))}) {
        const Suite suite = suiteOfBytes(bytes);
        for (const auto& name : names) CHECK(resourceOf(suite, name.first) == name.first);
        CHECK(resourceOf(suite, "声音.txt") == "absent");
    }
}

TEST_CASE_FIXTURE(SuiteFolder, "a ZIP gives its one game, under the game's own name") {
    const std::string inner = contentOf(jar("g.jar", smallGame()));
    const std::string download = jar("download.zip", {{"w/worms-176x220.jar", inner},
                                                      {"w/other name.jad", "MIDlet-Name: Worms"},
                                                      {"w/bin/a/Main.class", emptyClass({"a/Main", kMidletBase})},
                                                      {"source.zip", streamedZip({{"Main.java", ""}})}});
    const Suite suite = openSuite(download);
    CHECK(suite.jarPath == download);
    CHECK(asText(suite.jar->bytes()) == inner);
    CHECK(toString(guessHandset(suite, {}, {}).screen.value_or(ScreenSize{})) == "176x220");
    CHECK(openSuite(jar("one.zip", {{"g_jar", inner}, {"x.jad", "MIDlet-Name: Worms"}})).name() == "Worms");

    std::string nested = inner;
    for (int depth = 0; depth < 3; ++depth) nested = streamedZip({{"a.zip", nested}});
    CHECK(isSmallGame(suiteOfBytes(nested)));
    CHECK_THROWS_WITH(suiteOfBytes(streamedZip({{"a.zip", nested}})), doctest::Contains("inside too many ZIPs"));
}

TEST_CASE("a game opens from bytes, with or without a JAD") {
    const std::string bytes = streamedZip(smallGame());
    const std::string jad = "MIDlet-Name: Described\n";
    CHECK(openSuite("g.jar", Bytes(bytes.begin(), bytes.end()), asBytes(jad)).name() == "Described");
    CHECK_THROWS_WITH(suiteOfBytes(jad), "g.jar: it is a JAD, which holds no game; give its JAR");
}

TEST_CASE("several threads can read one JAR") {
    const Suite suite = suiteOfBytes(streamedZip(smallGame()));
    std::atomic<int> right = 0;
    std::vector<std::jthread> readers;
    readers.reserve(4);
    for (int reader = 0; reader < 4; ++reader) {
        readers.emplace_back([&] {
            for (int count = 0; count < 2000; ++count) right += isSmallGame(suite);
        });
    }
    readers.clear();
    CHECK(right == 8000);
}

}  // namespace
}  // namespace softkey::midp
