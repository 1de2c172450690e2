// Loading games, and the options that they start with.

#include <clocale>

#include "tests/libretro/test_rig.h"

namespace softkey::libretro {

TEST_CASE_FIXTURE(Rig, "a game loads from a JAR, a JAD, a ZIP or bytes, time after time") {
    std::filesystem::create_directory(path("игры 1"));
    std::filesystem::copy(kProbe, path("игры 1/probe.jar"));
    writeFile(path("игры 1/probe.jad"), "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\nGreeting: from the JAD\n");
    REQUIRE(std::system(("cd '" + path("игры 1") + "' && zip -q ../games.zip probe.jar probe.jad").c_str()) == 0);
    const auto greeting = [this](const std::string& name, const Bytes& bytes = {}) {
        const retro_game_info content{name.empty() ? nullptr : name.c_str(), bytes.data(), bytes.size()};
        REQUIRE_MESSAGE(load(&content), lastMessage);
        run(6);
        unload();
        const std::string log = takeLog();
        return holds(log, "greeting from the JAD")        ? "JAD"
               : holds(log, "greeting from the manifest") ? "manifest"
                                                          : log;
    };
    // RetroArch's desktop menu sets the locale.
    REQUIRE(std::setlocale(LC_ALL, "C.UTF-8"));
    for (const char* name : {"игры 1/probe.jar", "игры 1/probe.jad", "games.zip", "games.zip#probe.jar"})
        CHECK(greeting(path(name)) == "JAD");
    std::setlocale(LC_ALL, "C");
    CHECK(greeting(path("игры 1/probe.jar"), readFile(kProbe, 1 << 20)) == "JAD");
    CHECK(greeting("", readFile(kProbe, 1 << 20)) == "manifest");
    CHECK(greeting("content://somewhere/games.zip", readFile(path("games.zip"), 1 << 20)) == "JAD");
}

TEST_CASE_FIXTURE(Rig, "what is no game is refused with the cause") {
    CHECK_FALSE(load(nullptr));
    CHECK_FALSE(load(path("absent.jar")));
    CHECK(holds(lastMessage, "absent.jar"));
    writeFile(path("lonely.jad"), "MIDlet-Name: A\nMIDlet-1: A, , A\nMIDlet-Jar-URL: %s%n.jar\n");
    CHECK_FALSE(load(path("lonely.jad")));
    CHECK(holds(takeLog(), "its JAR, %s%n.jar, is missing"));
    CHECK(stateSize() == 0);
    startProbe();
}

TEST_CASE_FIXTURE(Rig, "every value that is offered is accepted, by an old front end too") {
    SUBCASE("old") {
        isModern = false;
    }
    SUBCASE("modern") {}
    startProbe();
    CHECK(offeredOptions.at("softkey_phones").size() == 8);
    for (const auto& [key, values] : offeredOptions) {
        for (const std::string& value : values) {
            setOption(key.substr(key.find('_') + 1), value);
            run();
        }
    }
    CHECK_FALSE(holds(takeLog(), "is ignored"));
    setOption("rotation", "45");
    run();
    CHECK(holds(takeLog(), "softkey_rotation is ignored"));
}

TEST_CASE_FIXTURE(Rig, "a restart takes up the screen, the handset and the number of phones") {
    setOption("screen", "128x128");
    startProbe();
    setOption("screen", "320x240");
    setOption("handset", "siemens");
    setOption("phones", "4");
    run();
    CHECK(holds(lastMessage, "Restart"));
    CHECK(picture.width == 128);
    reset();
    run(6);
    CHECK(picture.bounds() == Rect{0, 0, 640, 480});
    const std::string log = takeLog();
    CHECK(holds(log, "[4] screen 320x240"));
    CHECK(holds(log, "Siemens"));
    // It saved as it started, as it was ended, and as it started again.
    CHECK(holds(log, "[1] saves 3"));
}

TEST_CASE_FIXTURE(Rig, "a game that exits says so, and can be restarted") {
    startProbe();
    const Pixel blue = picture.at(5, 5);
    press(RETRO_DEVICE_ID_JOYPAD_R);
    CHECK(holds(lastMessage, "has ended"));
    CHECK(picture.at(5, 5) != blue);
    reset();
    run(12);
    CHECK(picture.at(5, 5) == blue);
}

}  // namespace softkey::libretro
