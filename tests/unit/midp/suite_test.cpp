#include "midp/suite/suite.h"

#include <doctest/doctest.h>

#include <filesystem>

#include <algorithm>
#include <random>

#include "base/os/files.h"
#include "base/zip_directory.h"
#include "midp/handset/profiles.h"
#include "midp/suite/class_outline.h"
#include "midp/suite/handset_guess.h"
#include "tests/unit/midp/suite_folder.h"

namespace softkey::midp {
namespace {

std::string directoryRow(const std::string& name) {
    std::string row = "PK\1\2" + std::string(42, 0) + name;
    row[28] = static_cast<char>(name.size());
    return row;
}

TEST_CASE_FIXTURE(SuiteFolder, "the JAD wins over the manifest, whichever file is opened") {
    const std::string jarPath = game("g.jar", "MIDlet-1: G,,a.Main\nBoth: manifest\n\nOnly: here\n");
    const std::string jadPath = file("g.jad", "MIDlet-Name: G\nBoth: jad\nMIDlet-Jar-Size: 1\nMIDlet-Jar-URL: g.jar\n");
    for (const std::string& opened : {jarPath, jadPath}) {
        const Suite suite = openSuite(opened);
        CHECK(suite.attribute("Both") == "jad");
        CHECK(suite.attribute("Only") == "here");
        CHECK(suite.jarPath == jarPath);
    }
}

TEST_CASE_FIXTURE(SuiteFolder, "a JAD is found beside its JAR in any letter case") {
    const std::string jarPath = game("Game.jar", "MIDlet-1: G,,a.Main");
    CHECK(openSuite(jarPath).jadPath.empty());
    const std::string jadPath = file("gAME.Jad", "MIDlet-Name: Described\n");
    CHECK(openSuite(jarPath).name() == "Described");
    CHECK(std::filesystem::equivalent(openSuite(jadPath).jarPath, jarPath));
}

TEST_CASE_FIXTURE(SuiteFolder, "a JAD finds its JAR by URL, by name or by content") {
    const std::string wanted = game("My Game.jar", "");
    const auto jarFor = [&](const std::string& jad, const std::string& url) {
        return openSuite(file(jad, "MIDlet-1: G,,a.Main\nMIDlet-Jar-URL: " + url)).jarPath;
    };
    CHECK(jarFor("x.jad", "gone.jar") == wanted);
    jar("other.jar", {{"B.class", emptyClass({"B", kMidletBase})}});
    CHECK(jarFor("x.jad", "http://example.invalid/dl/My%20Game.jar?id=1") == wanted);
    CHECK(std::filesystem::equivalent(jarFor("x.jad", "C:\\games\\my game.JAR"), wanted));
    CHECK(jarFor("My Game.jad", "gone.jar") == wanted);
    CHECK(jarFor("My Game.jad", "other.jar") == wanted);
    CHECK(refusalOf(file("x.jad", "MIDlet-1: G,,a.Main\nMIDlet-Jar-URL: gone.jar")) ==
          "its JAR, gone.jar, is missing; put it in the same folder");
}

TEST_CASE_FIXTURE(SuiteFolder, "the MIDlet's class is found however it is declared") {
    const JarEntries others{{"a/Base.class", emptyClass({"a/Base", kMidletBase}, true)},
                            {"a/Main.class", emptyClass({"a/Main", "a/Base"})},
                            {"a/Plain.class", emptyClass({"a/Plain", "java/lang/Object"})},
                            {"bin/a/Main.class", emptyClass({"a/Main", "a/Base"})},
                            {"junk.class", "not a class"}};
    for (const char* manifest :
         {"MIDlet-1: G, /i.png, a.Main", "MIDlet-1: G /i.png,a/Main", "midlet-1: G,,a.Main.class",
          "MIDlet-2: Go, go, go,,a.Main", "MIDlet-1: G,,main", "MIDlet-1: G,,", "MIDlet-1: G,,a.Base",
          "MIDlet-1: G,,a.Plain", "MIDlet-1: X,,Gone\nMIDlet-2: G,,a.Main", ""}) {
        CAPTURE(manifest);
        const Suite suite = openSuite(game("g.jar", manifest, others));
        REQUIRE(suite.midlets.size() == 1);
        CHECK(suite.midlets[0].className == "a.Main");
    }
    CHECK(openSuite(game("g.jar", "MIDlet-1: G,,Gone")).notes ==
          std::vector<std::string>{"MIDlet-1 names no usable class (Gone); using a.Main"});
}

TEST_CASE_FIXTURE(SuiteFolder, "MIDlets are in order of number, not of text") {
    const Suite suite = openSuite(game("g.jar", "MIDlet-10: Ten,,a.Main\nMIDlet-2: Two, two.png, a.Main"));
    REQUIRE(suite.midlets.size() == 2);
    CHECK(suite.midlets[0].name == "Two");
    CHECK(suite.midlets[0].icon == "two.png");
}

TEST_CASE_FIXTURE(SuiteFolder, "an unusable file is refused with its cause") {
    const std::string whole(asText(readFile(game("g.jar", "MIDlet-1: G,,a.Main"), 1 << 20)));
    CHECK(refusalOf(path + "/none.jar") == "cannot read it: No such file or directory");
    CHECK(refusalOf(path) == "cannot read it: Is a directory");
    CHECK(refusalOf(file("empty.jar", "")) == "the file is empty");
    CHECK(refusalOf(file("cut.jar", whole.substr(0, whole.size() / 2))).starts_with("the JAR is truncated or damaged"));
    CHECK(refusalOf(file("page.jar", "<html>404</html>")).starts_with("not a JAR or a JAD"));
    CHECK(refusalOf(jar("se.jar", {{"META-INF/MANIFEST.MF", "Main-Class: A"},
                                   {"A.class", emptyClass({"A", "java/lang/Object"})}})) ==
          "not a MIDlet suite: it is a desktop Java program; try java -jar");
    CHECK(refusalOf(jar("doja.jar", {{"A.class", emptyClass({"A", "com/nttdocomo/ui/IApplication"})}})) ==
          "it is for DoJa, the Java of NTT DoCoMo's i-mode phones, which Softkey does not run");
    CHECK(refusalOf(jar("loop.jar", {{"A.class", emptyClass({"A", "A"})}})) ==
          "not a MIDlet suite: no class in it extends MIDlet");
    CHECK(openSuite(jar("download.zip", {{"games/g.jar", whole}, {"games/g.jad", "MIDlet-Name: Inner"}})).name() ==
          "Inner");
}

TEST_CASE_FIXTURE(SuiteFolder, "a small file cannot make opening it take much memory") {
    SUBCASE("by naming one class many times") {
        std::string user = emptyClass({"U", "java/lang/Object"});
        user[9] += 100;
        for (int count = 0; count < 100; ++count) user.insert(user.size() - 14, {'\7', '\0', '\1'});
        const Suite suite = openSuite(game("g.jar", "", {{"U.class", user}}));
        CHECK(outlineClass(*suite.jar, "U").value_or(ClassOutline{}).referencedClasses ==
              std::vector<std::string>{"U", "java/lang/Object"});
    }
    SUBCASE("by a manifest without end") {
        const Suite suite = openSuite(game("g.jar", "Early: 1" + std::string(1 << 20, '\n') + "Late: 2"));
        CHECK(suite.attributes == Attributes{{"Early", "1"}});
    }
    SUBCASE("by declaring MIDlets without end") {
        std::string manifest;
        for (int number = 1; number < 5000; ++number) manifest += "MIDlet-" + std::to_string(number) + ": G,,a.Main\n";
        CHECK(openSuite(game("g.jar", manifest)).midlets.size() == 999);
    }
    SUBCASE("by a directory without end") {
        std::string rows;
        for (int count = 0; count < 140'000; ++count) rows += directoryRow(std::to_string(count));
        CHECK(refusalOf(file("g.jar", rows)).ends_with("more than the limit of 131072 entries)"));
    }
    SUBCASE("by many ends to one directory") {
        std::string usual;
        for (int count = 0; count < 16'384; ++count) usual += directoryRow("maps/" + std::to_string(count) + ".dat");
        std::string ends;
        for (int count = 0; count < 2000; ++count) ends += "PK\5\6" + std::string(18, 0);
        CHECK_NOTHROW(checkZipDirectory(usual + ends.substr(0, 220)));
        CHECK(refusalOf(file("g.jar", usual + ends)).ends_with("built to be slow to read)"));
    }
}

TEST_CASE_FIXTURE(SuiteFolder, "an entry is read whole, and one whose sizes do not fit together is not") {
    std::string noise(1'500'000, 0);
    std::ranges::generate(noise, std::minstd_rand());
    std::string archive(asText(readFile(jar("g.jar", {{"noise", noise}}), 1 << 22)));
    CHECK(asText(ZipArchive(asBytes(archive)).read("noise").value_or(Bytes{})) == noise);
    constexpr size_t kSizeField = 24;
    archive.replace(archive.rfind("PK\1\2") + kSizeField, 4, {1, 0, 0, 0});
    CHECK_THROWS_WITH(ZipArchive(asBytes(archive)).read("noise"), "noise: its packed data is mostly padding");
}

TEST_CASE_FIXTURE(SuiteFolder, "resources are found as handsets found them") {
    const Suite suite =
        openSuite(game("g.jar", "", {{"res/A.png", "upper"}, {"res/a.png", "lower"}, {"x\\B.CLASS", "b"}}));
    const auto read = [&](const char* name) {
        const auto bytes = suite.jar->readResource(name);
        return bytes ? std::string(asText(*bytes)) : "absent";
    };
    CHECK(read("/res/a.png") == "lower");
    CHECK(read("//res\\./x/../A.png") == "upper");
    CHECK(read("/X/b.class") == "b");
    for (const char* name : {"", "/", "res", "../res/a.png"}) CHECK(read(name) == "absent");
    CHECK(suite.jar->hasClass("x/B"));
    CHECK_FALSE(suite.jar->hasClass("x/b"));
}

TEST_CASE_FIXTURE(SuiteFolder, "the handset is guessed from the strongest evidence") {
    const auto guess = [&](const std::string& name, const std::string& manifest, std::vector<std::string> uses = {},
                           const std::vector<Asset>& assets = {}) {
        uses.insert(uses.begin(), {"U", "java/lang/Object"});
        const Suite suite = openSuite(game(name, manifest, {{"U.class", emptyClass(uses)}}));
        const HandsetGuess found = guessHandset(suite, surveyApis(*suite.jar), assets);
        return found.device + (found.screen ? " " + toString(*found.screen) : "") + found.platform;
    };
    CHECK(guess("box2x4-v3-2048.jar", "") == "nokia-s40");
    CHECK(guess("Rally_K750i.jar", "") == "sony-ericsson 176x220");
    CHECK(guess("rally-Nokia6230i.jar", "") == "nokia-s40 208x208");
    CHECK(guess("rally_siemens_130x130.jar", "") == "siemens 130x130");
    CHECK(guess("g.jar", "MIDlet-Jar-URL: http://a/rally_N70.jar") == "nokia-s60 176x208");
    CHECK(guess("g-240x320.jar", "Nokia-MIDlet-Original-Display-Size: 180,320") == "nokia-s40 180x320");
    const std::string scaled = "Nokia-MIDlet-Original-Display-Size: 176,208\nNokia-MIDlet-Target-Display-Size: 240,320";
    CHECK(guess("g.jar", scaled) == "nokia-s40 176x208");
    CHECK(guess("g-240x320.jar", scaled) == "nokia-s40 240x320");
    CHECK(guess("g.jar", "LGE-MIDlet-TargetLCD-Width: 240\nLGE-MIDlet-TargetLCD-Height: 400") == "lg 240x400");
    CHECK(guess("g.jar", "SEMC-Screen-Size: 128,160") == "sony-ericsson 128x160");
    CHECK(guess("g.jar", "", {"com/siemens/mp/io/File"}) == "siemens");
    CHECK(guess("g.jar", "", {"com/siemens/mp/io/File", "javax/microedition/io/file/FileConnection"}) == "nokia-s40");
    CHECK(guess("g.jar", "Nokia-Platform: Nokia6600*@Nokia7610*") == "nokia-s60 176x208Nokia6600/05.00");
    CHECK(guess("g.jar", "Mot-Program-Space-Requirement: 100") == "motorola");
    CHECK(guess("g.jar", "Nokia-MIDlet-Category: Game", {"com/siemens/mp/game/Light"}) == "siemens");
    CHECK(guess("g.jar", "", {"com/siemens/mp/game/Light", "com/samsung/util/Vibration"}) == "nokia-s40");
    CHECK(guess("g.jar", "", {}, {{"a.png", 1, "png", 128, 160}, {"b.png", 1, "png", 176, 208}}) ==
          "nokia-s40 176x208");
    CHECK(guess("g.jar", "", {}, {{"tiles.png", 1, "png", 128, 128}}) == "nokia-s40");
    CHECK(guess("g.jar", "", {}, {{"Splash.png", 1, "png", 128, 128}}) == "nokia-s40 128x128");
    const Asset canvasSized{"sky.png", 1, "png", 176, 182};
    CHECK(guess("g.jar", "", {}, {canvasSized}) == "nokia-s40 176x208");
    CHECK(guess("g.jar", "", {}, {canvasSized, {"title.png", 1, "png", 240, 290}}) == "nokia-s40");
    const Asset upright{"a.png", 1, "png", 240, 320};
    const Asset landscape{"b.png", 1, "png", 320, 240};
    CHECK(guess("g.jar", "", {}, {upright, landscape, landscape, landscape}) == "nokia-s40 320x240");
    CHECK(guess("g.jar", "", {}, {upright, landscape, landscape}) == "nokia-s40 240x320");
    CHECK(guess("rally_N6101.jar", "") == "nokia-s40 128x160");
    CHECK(guess("g.jar", "", {"The display is too big"}) == "nokia-s40 176x208");
    CHECK(guess("g.jar", "", {"The saved game is too large"}) == "nokia-s40");
}

TEST_CASE_FIXTURE(SuiteFolder, "APIs are named, and those that Softkey lacks are marked") {
    const std::string user = emptyClass(
        {"U", "java/lang/Object", "javax/microedition/sip/SipAddress", "com/nokia/mid/appl/Own", "own/Gone"});
    const Suite suite = openSuite(game("g.jar", "", {{"U.class", user}, {"com/nokia/mid/appl/Own.class", ""}}));
    std::string summary;
    for (const ApiUse& api : surveyApis(*suite.jar)) summary += api.name + (api.missing.empty() ? ";" : " (absent);");
    CHECK(summary == "CLDC;MIDP;SIP (JSR-180) (absent);");
}

TEST_CASE("a desktop class in a package of CLDC is named as Java SE") {
    CHECK(apiOfClass("java/io/DataInputStream") == "CLDC");
    CHECK(apiOfClass("java/io/RandomAccessFile") == "Java SE");
    CHECK(apiOfClass("java/util/Vector") == "CLDC");
    CHECK(apiOfClass("java/util/HashMap") == "Java SE");
    CHECK(apiOfMissing("java.lang.String.split(Ljava/lang/String;)[Ljava/lang/String;") == "Java SE");
    CHECK(apiOfMissing("own.Gone") == "an unknown API");
}

TEST_CASE("a profile has its maker's keys, classes and identity") {
    const Handset& siemens = *findHandsetProfile("Siemens");
    CHECK(siemens.keyCode(Key::Up) == -59);
    CHECK(siemens.gameAction(-26) == 8);
    CHECK(siemens.hidesClass("com/nokia/mid/ui/DeviceControl"));
    CHECK_FALSE(siemens.hidesClass("com/siemens/mp/game/Light"));
    CHECK(findHandsetProfile("s60") == findHandsetProfile("Nokia S60"));
    CHECK(findHandsetProfile("iphone") == nullptr);
    Handset phone = siemens;
    addIdentity(phone, 48);
    // A widely published example of the check digit.
    CHECK(phone.properties.at("com.siemens.IMEI") == "352099001761481");
    CHECK_FALSE(phone.properties.contains("com.nokia.mid.imei"));
}

}  // namespace
}  // namespace softkey::midp
