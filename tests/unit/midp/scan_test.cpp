#include "midp/suite/scan.h"

#include <doctest/doctest.h>

#include <filesystem>

#include "base/os/system.h"
#include "tests/unit/midp/suite_folder.h"

namespace softkey::midp {
namespace {

// A line for each thing that the scan reports, with the folder left out of its path.
std::string scanReport(const std::string& folder, const std::string& place, bool takesHidden = false) {
    std::string report;
    const auto say = [&](const char* what) {
        return [&, what](const std::string& path, const std::string& text) {
            report += what + path.substr(folder.size()) + " " + text + "\n";
        };
    };
    const auto found = [&](const std::string& path, const Suite& suite) {
        CHECK(openSuite(path).attributes == suite.attributes);
        say("")(path, suite.name());
    };
    scanForGames(folder + place, {.takesHidden = takesHidden,
                                  .wants = [](const std::string& path) { return !path.ends_with("known.jar"); },
                                  .found = found,
                                  .refused = say("refused "),
                                  .skipped = say("skipped ")});
    return report;
}

TEST_CASE_FIXTURE(SuiteFolder, "a scan finds all that can be played, and says what it skipped") {
    const std::string bytes = contentOf(game("away/linked.jar", "MIDlet-1: G,,a.Main"));
    jar("in/a.zip", {{"a.jar", bytes}});
    jar("in/b.jar.zip", {{"b.jar", bytes}});
    file("in/bare", bytes);
    file("in/known.jar", bytes);
    file("in/.hidden/h.jar", bytes);
    file("in/._c.jar", "attributes");
    file("in/C.JAR", bytes);
    file("in/c.jad", "MIDlet-Name: Twin\n");
    file("in/d.jad", "MIDlet-Name: Other\nMIDlet-Jar-URL: C.JAR\n");
    file("in/lost.jad", "MIDlet-Name: Lost\nMIDlet-Jar-URL: gone.jar\n");
    file("in/notes.txt", "Have fun");
    file("in/empty.jar", "");
    file("in/games.rar", "Rar!" + bytes);
    jar("in/photos.zip", {{"a.png", "picture"}});
    CHECK(scanReport(path, "/in") ==
          "/in/C.JAR Twin\n"
          "/in/a.zip G\n"
          "/in/b.jar.zip G\n"
          "/in/bare G\n"
          "/in/d.jad Other\n"
          "refused /in/empty.jar the file is empty\n"
          "skipped /in/games.rar it is an archive, but not a ZIP; unpack it\n"
          "skipped /in/lost.jad its JAR, gone.jar, is missing; put it in the same folder\n"
          "skipped /in/photos.zip not a MIDlet suite: it holds no classes\n");
    CHECK(scanReport(path, "/in", true).starts_with("/in/.hidden/h.jar G\n/in/C.JAR"));
    CHECK(scanReport(path, "/in/photos.zip") == "refused /in/photos.zip not a MIDlet suite: it holds no classes\n");
}

// Windows lets only an administrator make links.
TEST_CASE_FIXTURE(SuiteFolder, "a scan follows links last, and never upward" * doctest::skip(kIsWindows)) {
    file("in/z.jar", contentOf(game("away/linked.jar", "MIDlet-1: G,,a.Main")));
    std::filesystem::create_directory_symlink("../away", path + "/in/link");
    std::filesystem::create_directory_symlink(".", path + "/in/loop");
    std::filesystem::create_directory_symlink("..", path + "/in/up");
    std::filesystem::create_symlink("gone", path + "/in/dangling.jar");
    CHECK(scanReport(path, "/in") ==
          "skipped /in/dangling.jar cannot read it: No such file or directory\n"
          "/in/z.jar G\n"
          "/in/link/linked.jar G\n"
          "skipped /in/up it links to a folder above\n");
}

TEST_CASE_FIXTURE(SuiteFolder, "a ZIP of many games gives them all, each with its own JAD") {
    const std::string bytes = contentOf(game("g.jar", "MIDlet-1: G,,a.Main"));
    const std::string pack = jar("pack.zip", {{"a/One.jar", bytes},
                                              {"a/one.JAD", "MIDlet-Name: One"},
                                              {"a/two.jar", bytes},
                                              {"a/second.jad", "MIDlet-Name: Two\nMIDlet-Jar-URL: http://a/two.jar"},
                                              {"b.zip", contentOf(jar("b.zip", {{"x.jar", bytes}}))},
                                              {"c.zip", contentOf(jar("c.zip", {{"x.jar", bytes}, {"y.jar", "PK"}}))},
                                              {"README", "Have fun"},
                                              {"__MACOSX/a/._One.jar", "attributes"}});
    file("pack.jad", "MIDlet-Name: None of them");
    CHECK(scanReport(path, "/pack.zip") ==
          "/pack.zip/a/One.jar One\n"
          "/pack.zip/a/two.jar Two\n"
          "/pack.zip/b.zip G\n"
          "/pack.zip/c.zip/x.jar G\n"
          "refused /pack.zip/c.zip/y.jar the JAR is truncated or damaged (no entry in it is whole)\n");
    CHECK(refusalOf(pack) == "it holds 4 games; name one, such as " + pack + "/a/One.jar");
    CHECK_THROWS_WITH(openSuite(pack + "/three.jar"), (pack + ": it holds no three.jar").c_str());
}

TEST_CASE_FIXTURE(SuiteFolder, "a scan gives up on a ZIP that unpacks without end") {
    JarEntries entries;
    for (int count = 0; count < 100; ++count) entries[std::to_string(count) + ".zip"] = "PK";
    std::string bytes = contentOf(jar("pack.zip", entries));
    // Each entry now claims to unpack to 4 GB.
    constexpr size_t kTopOfSize = 27;
    for (size_t at = 0; (at = bytes.find("PK\1\2", at)) != std::string::npos; ++at) bytes[at + kTopOfSize] = '\xF0';
    file("pack.zip", bytes);
    CHECK(scanReport(path, "/pack.zip").ends_with("skipped /pack.zip the rest of it unpacks to too much\n"));
}

}  // namespace
}  // namespace softkey::midp
