#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

struct FittedProgram : Program {
    FittedProgram() { std::filesystem::copy_file(FITTING_JAR, path("game.jar")); }

    void build(const std::string& attributes) const { write("game.jad", "MIDlet-Jar-URL: game.jar\n" + attributes); }
    void buildFor(int width, int height, const std::string& attributes = "") const {
        build("Width: " + std::to_string(width) + "\nHeight: " + std::to_string(height) + "\n" + attributes);
    }

    nlohmann::json handset() {
        REQUIRE(run("info game.jad --json") == 0);
        return nlohmann::json::parse(out).at("handset");
    }
    std::string screen() { return handset().at("screen"); }
    std::string deviceOf(const std::string& attributes) {
        build(attributes);
        return handset().at("device");
    }

    nlohmann::json runGame(const std::string& options = "") {
        REQUIRE(run("run game.jad --headless --duration 1s --report report.json " + options) == 0);
        return phone();
    }

    std::string cacheFile() const {
        const std::filesystem::directory_entry file = *std::filesystem::directory_iterator(path(kCache));
        return kCache + ("/" + file.path().filename().string());
    }
    void replaceInCache(const std::string& from, const std::string& to) const {
        std::string text = read(cacheFile());
        REQUIRE(holds(text, from));
        write(cacheFile(), text.replace(text.find(from), from.size(), to));
    }

    static constexpr const char* kCache = "cache/softkey/handsets";
};

TEST_CASE_FIXTURE(FittedProgram, "a game gets the screen that it draws, whether smaller or larger than the usual") {
    for (const auto& [width, height] : {std::pair{128, 128}, {176, 220}, {320, 240}, {352, 416}, {800, 480}}) {
        buildFor(width, height);
        CHECK(screen() == std::to_string(width) + "x" + std::to_string(height));
    }
    CHECK(runGame().at("screen") == "800x480");
    CHECK(holds(err, "800x480, because it draws that much in a trial run\n"));
    buildFor(176, 208, "Letterbox: yes\n");
    CHECK(screen() == "176x208");
}

TEST_CASE_FIXTURE(FittedProgram, "an area that is no handset's screen gets the smallest screen that holds it") {
    buildFor(320, 224);
    CHECK(screen() == "320x240");
    buildFor(176, 182);
    CHECK(screen() == "176x208");
    buildFor(120, 140);
    CHECK(screen() == "128x160");
}

TEST_CASE_FIXTURE(FittedProgram, "a game that adapts keeps the usual screen, unless its backdrop is for another") {
    build("");
    CHECK(screen() == "240x320");
    build("Picture-Width: 360\nPicture-Height: 640\n");
    CHECK(screen() == "360x640");
    build("Picture-Width: 176\nPicture-Height: 220\n");
    CHECK(screen() == "176x220");
    build("Picture-Width: 176\nPicture-Height: 220\nPicture-Ticks: 20\n");
    CHECK(screen() == "240x320");
}

TEST_CASE_FIXTURE(FittedProgram, "a game that refuses a screen gets one that it accepts") {
    build("Wide-Only: yes\n");
    CHECK(screen() == "320x240");
    buildFor(400, 240, "Wide-Only: yes\n");
    CHECK(screen() == "400x240");
}

TEST_CASE_FIXTURE(FittedProgram, "a stated screen stands unless the game draws another") {
    const std::string stated = "Nokia-MIDlet-Original-Display-Size: 176,208\n";
    build(stated + "Picture-Width: 360\nPicture-Height: 640\n");
    CHECK(screen() == "176x208");
    buildFor(176, 220, stated);
    CHECK(screen() == "176x220");
    buildFor(240, 300, stated + "Nokia-MIDlet-Target-Display-Size: 240,300\n");
    CHECK(screen() == "240x300");
}

TEST_CASE_FIXTURE(FittedProgram, "the handset is one whose soft keys the game answers") {
    const std::string forLg = "LGE-MIDlet-Indicator: HIDE\n";
    CHECK(deviceOf("Left: -6\nRight: -7\n") == "nokia-s40");
    CHECK(deviceOf("Left: 21\nRight: 22\n") == "motorola-v300");
    CHECK(deviceOf("Left: -1\nRight: -4\n") == "siemens");
    CHECK(deviceOf("Nokia-Arrows: yes\n") == "nokia-s40");
    CHECK(deviceOf(forLg + "Left: -202\nRight: -203\n") == "lg");
    CHECK(deviceOf(forLg + "Left: -6\nRight: -7\n") == "lg-kp500");
    CHECK(deviceOf(forLg) == "lg");
    CHECK(deviceOf("Left: -21\nRight: -22\nDown: -6\n") == "motorola");
    CHECK(runGame().at("screen") == "240x320");
    CHECK(holds(err, "Motorola, because it answers the soft keys -21 and -22 in a trial run"));
}

TEST_CASE_FIXTURE(FittedProgram, "a game is turned upright by the way its text runs") {
    for (const auto& [text, rotation] : {std::pair{"across", 0}, {"tiles", 0}, {"up", 90}, {"down", 270}}) {
        buildFor(240, 400, std::string("Text: ") + text + "\n");
        CHECK(handset().at("rotation") == rotation);
    }
    runGame("--screenshot shot.png");
    CHECK(holds(err, "turned in a window, because it draws sideways"));
    CHECK(picture("shot.png").width == 240);
    runGame("--set rotation=0");
    CHECK_FALSE(holds(err, "sideways"));
}

TEST_CASE_FIXTURE(FittedProgram, "a sideways game gets a wide window" * doctest::test_suite("window")) {
    environment = "SDL_AUDIODRIVER=dummy SOFTKEY_SCALE=1";
    buildFor(240, 400, "Text: down\n");
    start("run game.jad");
    CHECK(std::system("timeout 60 sh -c \"until xdotool search --name '^Build - Softkey$' getwindowgeometry | "
                      "grep -q 'Geometry: 800x5'; do sleep 0.2; done\"") == 0);
}

TEST_CASE_FIXTURE(FittedProgram, "options, settings and recordings win over trial runs") {
    buildFor(176, 220, "Left: -21\nRight: -22\n");
    CHECK(runGame("--device siemens").at("device") == "siemens");
    CHECK(phone().at("screen") == "176x220");
    CHECK(runGame("--screen 352x416 --record play.script").at("screen") == "352x416");
    CHECK(phone().at("device") == "motorola");
    CHECK(runGame("--script play.script").at("screen") == "352x416");
    CHECK(phone().at("device") == "motorola");
    write("game.toml", "screen = '130x130'\n");
    CHECK(runGame().at("screen") == "130x130");
}

TEST_CASE_FIXTURE(FittedProgram, "trial runs print nothing, and reach neither saves nor the network") {
    buildFor(176, 220, "Looks-Around: yes\n");
    for (const std::string start : {"1", "2"}) {
        std::filesystem::remove_all(path(kCache));
        CHECK(runGame("--data-dir saves --allow-network").at("screen") == "176x220");
        CHECK(out == "start " + start + "\nnetwork open\n");
    }
}

TEST_CASE_FIXTURE(FittedProgram, "a run is the same with a cache that is cold, warm, stale, damaged or unwritable") {
    buildFor(176, 220, "Left: -21\nRight: -22\n");
    const nlohmann::json cold = runGame();
    const std::string explanation = err;
    CHECK(runGame() == cold);
    CHECK(err == explanation);

    // A planted answer shows that the cache is read, and when it is not.
    replaceInCache("176x220", "96x65");
    CHECK(runGame().at("screen") == "96x65");
    replaceInCache("version = 1", "version = 2");
    CHECK(runGame() == cold);
    replaceInCache("176x220", "96x65");
    replaceInCache("@", "0@");
    CHECK(runGame() == cold);

    write(cacheFile(), read(cacheFile()).substr(0, 40));
    CHECK(runGame() == cold);
    std::filesystem::remove_all(path(kCache));
    write(kCache, "a file is in the way");
    CHECK(runGame() == cold);
    CHECK(err == explanation);
}

}  // namespace
}  // namespace softkey::contract
