#include <doctest/doctest.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "tests/cli/play/decoded_gif.h"
#include "tests/cli/windowed_program.h"

namespace softkey::contract {
namespace {

constexpr int kScreenSizeItem = 7;
constexpr int kRecordItem = 9;

struct PlayedProgram : WindowedProgram {
    // With no Pictures folder, what is captured goes to the data folder.
    PlayedProgram() { environment += " HOME=\"$PWD\""; }

    static std::string captured(const std::string& name) { return "data/softkey/screenshots/Probe-" + name; }
    std::string controlsFile() const {
        return "config/softkey/controls/" + sha256Hex(asBytes(read("probe.jar"))).substr(0, 12) + ".toml";
    }
    void copyFixture(const std::string& fixture, const std::string& name) const {
        write(name, std::string(asText(readFile(FIXTURE_FOLDER "/" + fixture, 1 << 20))));
    }

    void begin(const std::string& arguments, const std::string& firstWords = "screen ") {
        start(arguments);
        REQUIRE(prints(firstWords));
        inGame("sleep 0.5");
    }
    // Gives what the probe prints for these keys.
    std::string answerTo(const std::string& keys) {
        forgetOutput();
        inGame("key " + keys + " 9");
        REQUIRE(prints("up 57"));
        return out;
    }
};

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(PlayedProgram, "a game's own Exit key leads to rewind, load, restart and close") {
        begin("probe.jar");
        CHECK(holds(answerTo("1"), "saves 2\n"));
        inGame("key F5");
        REQUIRE(prints("Quick save: saved"));
        CHECK(holds(answerTo("1"), "saves 3\n"));
        // Rewind goes to two seconds before the last key.
        inGame("keydown F8 sleep 3 keyup F8");
        afterExit("Return");
        REQUIRE(prints("Went back"));
        awaitDialog(false);
        CHECK(holds(answerTo("1"), "saves 4\n"));

        afterExit("Right Return sleep 0.5 key Return");
        REQUIRE(prints("Quick save: loaded"));
        awaitDialog(false);
        CHECK(holds(answerTo("1"), "saves 3\n"));

        // Escape shows the last picture, and brings the offer back.
        afterExit("Escape");
        awaitDialog(false);
        inGame("key Escape");
        awaitDialog();
        inGame("sleep 0.5 key Right Right Return");
        REQUIRE(prints("greeting"));
        awaitDialog(false);
        inGame("sleep 0.5 key F6");
        REQUIRE(prints("Quick save: loaded"));
        exitAndClose();
        CHECK(wait() == 0);
    }

    TEST_CASE_FIXTURE(PlayedProgram, "a game from the command line ends the program, if nobody answers the offer") {
        begin("probe.jar");
        afterExit("w q");
        CHECK(wait() == 0);
    }

    TEST_CASE_FIXTURE(PlayedProgram, "a key that is taken moves only when pressed twice, and only for one game") {
        write("other.jar", read("probe.jar") + "another build");
        begin("probe.jar");
        // The button of the game's settings that follows the Internet switch.
        const std::string openOwnControls = "key ctrl+comma Down Down Down Down Down Down Down Down Return sleep 0.5 ";
        inGame(openOwnControls + "key Return q Escape Return w w Escape Escape");
        awaitDialog(false);
        const std::string answer = answerTo("q w Up");
        CHECK(holds(answer, "down -6\n"));
        CHECK(answer.find("down -1\n") != answer.rfind("down -1\n"));
        end();
        CHECK(holds(read(controlsFile()), "SOFT2 = 'F3'\nUP = 'Up | W'"));
        CHECK_FALSE(holds(read("config/softkey/settings.toml"), "keyboard"));

        copyFixture("controls-1/game.toml", controlsFile());
        begin("probe.jar");
        inGame("keydown w keydown Left");
        CHECK(prints("down 49"));
        inGame("keyup w keyup Left");
        end();
        begin("other.jar");
        inGame("key w");
        CHECK(prints("goodbye"));
        end();
    }

    TEST_CASE_FIXTURE(PlayedProgram, "one click on a preview restarts the game on that screen, and loses nothing") {
        begin("probe.jar");
        CHECK(holds(answerTo("1"), "saves 2\n"));
        inGame("key F5");
        REQUIRE(prints("Quick save: saved"));
        CHECK(holds(answerTo("1"), "saves 3\n"));
        inGame(pauseMenuItem(kScreenSizeItem));
        REQUIRE(comesTrue([] { return gameWindow().width > 1000; }));
        inGame("sleep 1 mousemove_relative 300 0 sleep 0.5 click 1");
        REQUIRE(prints("screen 176x220"));
        // One more as it ended, one as it started again, and none from the previews.
        CHECK(holds(out, "saves 5\n"));

        inGame("keydown F7");
        REQUIRE(prints("Rewound to before the restart"));
        inGame("keyup F7 sleep 0.2 key F12");
        REQUIRE(prints(".png"));
        CHECK(picture(captured("001.png")).width == 240);
        inGame("key F6");
        REQUIRE(prints("Quick save: loaded"));
        CHECK(holds(answerTo("1"), "saves 3\n"));
        end();
        CHECK(run("probe.jar --duration 200ms") == 0);
        CHECK(holds(out, "screen 176x220"));
    }

    TEST_CASE_FIXTURE(PlayedProgram, "the window fits its game, grows for a dialog, and is where it was left") {
        begin("probe.jar --screen 400x240");
        const Rect usual = gameWindow();
        CHECK(usual.width == 800);
        inGame("key F1");
        CHECK(comesTrue([] { return gameWindow().width > 1000 && gameWindow().height > 600; }));
        inGame("key Escape");
        CHECK(comesTrue([&usual] { return gameWindow() == usual; }));
        inGame("sleep 1 search --name '^Probe - Softkey$' windowsize 500 401 windowmove 31 70");
        answerTo("0");
        end();
        begin("probe.jar --screen 400x240");
        CHECK(gameWindow() == Rect{31, 70, 500, 401});
        end();

        copyFixture("window-1/window.toml", "config/softkey/window.toml");
        begin("probe.jar");
        CHECK(gameWindow() == Rect{550, 190, 300, 420});
        end();
        // As after a monitor has been unplugged.
        write("config/softkey/window.toml", "centre = '4000,300'");
        begin("probe.jar");
        CHECK(gameWindow().x == 400);
        end();
    }

    TEST_CASE_FIXTURE(PlayedProgram, "Escape closes an open menu, and does no more") {
        begin("probe.jar");
        inGame("mousemove_relative -- -70 -186 sleep 0.5 click 1 sleep 0.5 key e Escape sleep 0.5");
        CHECK_FALSE(holds(read("out.txt"), "down 42"));
        CHECK(holds(answerTo("q"), "down -6\n"));
        end();
    }

    TEST_CASE_FIXTURE(PlayedProgram, "a clip and a replay are recorded from the middle of a game") {
        begin("probe.jar");
        inGame("key Insert");
        REQUIRE(prints("Recording."));
        inGame("keydown Return");
        REQUIRE(prints("down -5"));
        inGame("sleep 1 keyup Return key Insert");
        REQUIRE(prints("Probe-001.gif"));
        const DecodedGif gif(path(captured("001.gif")));
        CHECK(std::ranges::any_of(gif.frames,
                                  [](auto& frame) { return frame.picture.at(9, 9) == argb(255, 255, 0, 0); }));

        answerTo("r");
        inGame(pauseMenuItem(kRecordItem) + "sleep 0.5 key Down Down Return");
        REQUIRE(prints("Recording."));
        inGame("keydown F7 sleep 1 keyup F7");
        REQUIRE(prints("now starts from here"));
        answerTo("e");
        inGame("sleep 1.2 key Insert");
        REQUIRE(prints("Probe-001.script"));
        end();
        const std::string replay = read(captured("001.script"));
        CHECK(play(replay) == 0);
        CHECK(holds(out, "down 42\n"));
        CHECK_FALSE(holds(out, "down -5\n"));
        CHECK_FALSE(holds(err, "warning"));
        CHECK(holds(replay, "ended with frame_hash " + phone()["frame_hash"].get<std::string>()));
    }

    TEST_CASE_FIXTURE(PlayedProgram,
                      "a click on a notice opens the log, and a SoundFont that has gone is no obstacle") {
        write("probe.jad", kTuneJad);
        write("config/softkey/settings.toml", "soundfont = '/gone.sf2'");
        begin("probe.jad", "The built-in instruments play instead");
        REQUIRE(prints("painted"));
        inGame("key 1");
        REQUIRE(prints("more-games"));
        CHECK(comesTrue([] {
            inGame("mousemove_relative 140 410 sleep 0.2 click 1");
            return gameWindow().width > 900;
        }));
        end();
    }

    TEST_CASE_FIXTURE(PlayedProgram,
                      "3D follows the window's size only where there is a GPU, and never in --screenshot") {
        int shots = 0;
        const auto widthOfShot = [&](const std::string& options) {
            begin("probe.jar --midlet 3 " + options, "finished");
            inGame("key F12");
            REQUIRE(prints(".png"));
            end();
            return picture(captured("00" + std::to_string(++shots) + ".png")).width;
        };
        const std::string usual = environment;
        environment = usual + " SDL_RENDER_DRIVER=software";
        CHECK(widthOfShot("") == 240);
        environment = usual + " SDL_RENDER_DRIVER=opengl";
        CHECK(widthOfShot("") == 480);
        CHECK(widthOfShot("--screenshot end.png") == 240);
    }
}

}  // namespace
}  // namespace softkey::contract
