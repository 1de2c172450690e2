#include <zip.h>

#include <filesystem>
#include <set>

#include "midp/codecs/image_codec.h"
#include "tests/cli/verdicts/workbench.h"

namespace softkey::contract {
namespace {

using namespace std::string_literals;

// A Standard MIDI File of one note.
std::string tuneOf(char note) {
    return "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x0C\0\x90"s + note + "\x40\x60\x80" + note + "\x40\0\xFF\x2F\0"s;
}

std::string pngOf(int width, int height, Pixel colour) {
    return std::string(asText(midp::encodePng(Bitmap(width, height, colour))));
}

struct Extraction : Workbench {
    void addToGame(const std::string& name, const std::string& content) const {
        zip_t* const jar = zip_open(path("games/verdicts.jar").c_str(), 0, nullptr);
        REQUIRE(jar);
        zip_file_add(jar, name.c_str(), zip_source_buffer(jar, content.data(), content.size(), 0), 0);
        REQUIRE(zip_close(jar) == 0);
    }

    // The paths, below out/, of the assets whose paths begin so.
    std::vector<std::string> assets(const std::string& start) const {
        std::vector<std::string> paths;
        const json index = json::parse(read("out/index.json"));
        for (const json& each : index.at("assets")) {
            const std::string name = each.at("path");
            if (name.starts_with(start)) paths.push_back("out/" + name);
        }
        return paths;
    }

    std::string only(const std::string& start) const {
        const std::vector<std::string> paths = assets(start);
        REQUIRE_MESSAGE(paths.size() == 1, start);
        return paths.front();
    }
};

TEST_CASE_FIXTURE(Extraction, "extract gets past scrambling, by exploring or by a script") {
    keepOnly("Packed");
    const std::string png = pngOf(3, 2, 0xFF336699);
    std::string pack = png + tuneOf(60) + "the next file";
    for (char& c : pack) c ^= 0x5A;
    addToGame("scrambled.bin", "\0"s + static_cast<char>(png.size()) + pack);

    write("idle.script", "wait 1s\n");
    REQUIRE(run("extract games/verdicts.jar --out out --script idle.script") == 0);
    CHECK(holds(out, "3 pictures, 0 sounds, 0 models in out"));
    CHECK(read(only("pictures/3x2-")) == png);
    CHECK(picture(only("pictures/2x1-")).pixels == std::vector<Pixel>{0xFF112233, 0x80445566});
    INFO("of the arrays that are drawn, the sprite is kept and the passing effect is not");
    CHECK(picture(only("pictures/drawn/")).at(2, 2) == 0xFFABCDEF);

    REQUIRE(run("extract games/verdicts.jar --out out --duration 10s") == 0);
    CHECK(read(only("sounds/")) == tuneOf(60));
    CHECK(only("sounds/").ends_with(".mid"));
}

TEST_CASE_FIXTURE(Extraction, "extract and info see into a game's own packs") {
    keepOnly("Touch");
    std::string unchecked = pngOf(4, 4, 0xFF00FF00);
    unchecked[29] ^= 1;
    addToGame("data/all.pak",
              "index" + tuneOf(60) + "MThd" + pngOf(2, 2, kBlack) + unchecked + tuneOf(62) + tuneOf(64).substr(0, 25));
    addToGame("plain.mid", tuneOf(62));
    REQUIRE(run("extract games/verdicts.jar --out out --duration 1s") == 0);
    CHECK(read("out/files/plain.mid") == tuneOf(62));
    CHECK(read(only("sounds/")) == tuneOf(60));
    const std::vector<std::string> pictures = assets("pictures/all_pak-");
    REQUIRE(pictures.size() == 2);
    CHECK(read(pictures[0]) == pngOf(2, 2, kBlack));
    CHECK(read(pictures[1]) == pngOf(4, 4, 0xFF00FF00));

    REQUIRE(run("info games/verdicts.jar") == 0);
    CHECK(holds(out, "1 midi, 1 pack; in the packs: 2 midi, 2 png"));
    REQUIRE(run("info games/verdicts.jar --json") == 0);
    CHECK(json::parse(out).at("assets").at(0).at("holds") == json{{"midi", 2}, {"png", 2}});
}

TEST_CASE_FIXTURE(Extraction, "a mesh that a game builds is extracted, and can be exported") {
    keepOnly("Solid");
    REQUIRE(run("extract games/verdicts.jar --out out --duration 2s") == 0);
    REQUIRE(run("view " + only("models/") + " --export models/triangle.glb") == 0);
    const std::string glb = read("models/triangle.glb");
    CHECK(glb.starts_with("glTF\2\0\0\0"s));
    CHECK(holds(glb, R"("max":[7.0,9.0,0.0],"min":[-7.0,-5.0,0.0])"));
    CHECK(run("view " + only("models/") + " --export " + only("models/")) == 2);
    CHECK(holds(err, "would overwrite"));
}

TEST_CASE_FIXTURE(Extraction, "no name in a JAR leads extract out of its folder, or loses a file") {
    keepOnly("Touch");
    const std::vector<std::string> names{"b/../climbs", "/absolute",          "a", "a/b", "A",
                                         "new\nline",   std::string(300, 'x')};
    addToGame("../../escaped", "No game can read this, so it is left out.");
    for (const std::string& name : names) addToGame(name, "content of " + name);
    REQUIRE(run("extract games/verdicts.jar --out out --duration 1s") == 0);
    std::set<std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path("out/files"))) {
        if (entry.is_regular_file()) contents.emplace(asText(readFile(entry.path(), 1 << 20)));
    }
    for (const std::string& name : names) CHECK_MESSAGE(contents.contains("content of " + name), name);
    CHECK_FALSE(std::filesystem::exists(path("escaped")));

    CHECK(run("extract absent.jar --out other") == 2);
    CHECK_FALSE(std::filesystem::exists(path("other")));
    CHECK(run("extract games/verdicts.jar --out probe.jar") == 2);
}

}  // namespace
}  // namespace softkey::contract
