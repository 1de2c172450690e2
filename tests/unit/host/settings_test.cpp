#include <doctest/doctest.h>

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "base/text.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "host/run/pacer.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

TEST_CASE("durations, speeds and dates") {
    CHECK(parseDuration("0.25s") == 250ms);
    CHECK(parseDuration("2m") == 120s);
    CHECK(parseDuration("2min") == 120s);
    for (const char* bad : {"", "s", "-1s", "nans", "infs", "1e30s", "1,5s"})
        CHECK_THROWS_AS(parseDuration(bad), UsageError);
    CHECK(parseSpeed("max") == kFlatOut);
    CHECK(parseSpeed("0.5x") == 0.5);
    CHECK_THROWS_AS(parseSpeed("0"), UsageError);
    // From: date -u -d DATE +%s
    CHECK(parseDate("2009-11-25T12:00") == 1'259'150'400'000);
    CHECK(parseDate("2004-02-29") == 1'078'012'800'000);
    CHECK(parseDate("1969-12-31 23:59:59Z") == -1000);
    for (const char* bad : {"2005-02-29", "2009-11-25T24:00", "25/11/2009", "2009-11"})
        CHECK_THROWS_AS(parseDate(bad), UsageError);
    // FIPS 180-2, appendix B.1.
    CHECK(sha256Hex(asBytes("abc")) == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_CASE("long text is cut between characters") {
    CHECK(shortened("Ралли", 10) == "Ралли");
    CHECK(shortened("Ралли", 5) == "Ра…");
    CHECK(excerpt("\x1B\xFF"
                  "abc",
                  3) == "\uFFFD\uFFFDa…");
}

TEST_CASE("a settings file of version 1 changes the handset, and survives being saved") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/game.toml";
    writeFile(path,
              "\xEF\xBB\xBFversion = 1\r\nscreen = '128x160'\r\ntouch = false\r\nfont-heights = [9, 11, 14]\r\nspeed = "
              "1.5\r\n"
              "cpu-speed = 4\n[keys]\nSOFT1 = -21\n[quirks]\npause-when-hidden = true\n"
              "[properties]\nCode = '007'\n'a.b c' = 3\n[system-properties]\nmicroedition.platform = 'X'\n");
    const GameSettings settings = loadGameSettings(path);
    midp::Handset handset;
    settings.applyTo(handset);
    CHECK(toString(handset.screen) == "128x160");
    CHECK_FALSE(handset.touch);
    CHECK(handset.fontHeights() == std::array{9, 11, 14});
    CHECK(handset.keyCode(midp::Key::Soft1) == -21);
    CHECK(handset.quirks.pauseWhenHidden);
    CHECK(handset.properties.at("microedition.platform") == "X");
    CHECK(settings.appProperties() == midp::Attributes{{"Code", "007"}, {"a.b c", "3"}});
    CHECK(settings.speed() == 1.5);
    CHECK(settings.bytecodeCost() * 4 == GameSettings().bytecodeCost());
    saveGameSettings(path, settings);
    CHECK(loadGameSettings(path) == settings);
}

TEST_CASE("a bad settings file is named with its line, and is never overwritten") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/game.toml";
    const std::pair<const char*, const char*> faults[] = {
        {"touch = true\nscreen = 240x320", ":2: "},
        {"\n\nsreen = '240x320'", ":3: sreen: there is no setting \"sreen\"; did you mean screen?"},
        {"[keys]\n5 = 1", ":2: keys.5: MIDP fixes the code of the key 5"},
        {"new-thing = 1\nversion = 2", ":2: version 2 is from a later Softkey"},
    };
    for (const auto& fault : faults) {
        writeFile(path, fault.first);
        std::string message;
        try {
            saveGameSettings(path, {});
        } catch (const UsageError& error) {
            message = error.what();
        }
        CAPTURE(message);
        CHECK(message.starts_with(path + fault.second));
        CHECK(asText(readFile(path, 100)) == fault.first);
    }
}

TEST_CASE("pictures differ where a channel is more than 8 out") {
    const Bitmap grey(2, 2, 0xFF808080);
    Bitmap other(2, 2, 0xFF887880);
    CHECK(percentDiffering(grey, other) == 0);
    other.at(1, 1) = 0xFF808089;
    CHECK(percentDiffering(grey, other) == 25);
}

TEST_CASE("the pacer follows the wall clock, but does not make up for a stall") {
    Pacer pacer;
    const Pacer::Clock::time_point start;
    CHECK(pacer.due(5s, 2, start) == 5s);
    CHECK(pacer.due(5s, 2, start + 50ms) == 5100ms);
    CHECK(pacer.due(5100ms, 2, start + 3s) == 5100ms);
    CHECK(pacer.due(5100ms, 2, start + 3010ms) == 5120ms);
}

}  // namespace
}  // namespace softkey::host
