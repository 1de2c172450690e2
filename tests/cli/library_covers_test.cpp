#include <doctest/doctest.h>

#include "host/library/covers/cover_pictures.h"
#include "host/library/covers/title_screen.h"
#include "tests/cli/library_rig.h"

namespace softkey::contract {
namespace {

host::TitleScreen titleScreenWith(const std::string& setting, const std::string& value) {
    host::GameSettings settings;
    settings.set(setting, value);
    return host::takeTitleScreen(host::openGame(OPENING_JAR), settings);
}

TEST_CASE("a cover is the title screen, and not the logo, the question or the play around it") {
    constexpr Pixel kTitleStage = kOpaque | 2;
    const host::TitleScreen upright = titleScreenWith("screen", "176x220");
    CHECK(upright.run.outcome == host::CoverRun::Outcome::Works);
    CHECK((upright.run.screen == midp::ScreenSize{176, 220}));
    CHECK(holds(upright.run.handset, ", because "));
    CHECK(upright.picture.at(0, 0) == kTitleStage);
    const Bitmap turned = titleScreenWith("rotation", "90").picture;
    REQUIRE(turned.width == 320);
    CHECK(turned.at(319, 0) == kTitleStage);
}

TEST_CASE("a game that gives no cover says why") {
    const host::TitleScreen crashed = titleScreenWith("properties.Fault", "crash");
    CHECK(crashed.run.outcome == host::CoverRun::Outcome::Fails);
    CHECK(crashed.run.reason == "it crashed");
    const host::TitleScreen blank = titleScreenWith("properties.Fault", "blank");
    CHECK(blank.run.reason == "it showed nothing");
    CHECK(blank.picture.pixels.empty());
}

TEST_CASE("a picture is scaled by area, and lies whole on its cover") {
    Bitmap picture(3, 1);
    picture.pixels = {grey(0), grey(90), grey(240)};
    CHECK(host::resampled(picture, 2, 1).pixels == std::vector{grey(30), grey(190)});
    CHECK(host::resampled(picture, 6, 2) == magnified(picture, 2));

    const Bitmap cover = host::pictureCover(picture, {30, 40, 4});
    CHECK(cover.at(0, 15) == grey(0));
    CHECK(cover.at(29, 24) == grey(240));
    CHECK(cover.at(29, 25) != grey(240));
    CHECK(alphaOf(cover.at(29, 39)) == 0);
    CHECK(host::pictureCover(picture, {30, 40, 0, true}) == magnified(picture, 10));
}

}  // namespace
}  // namespace softkey::contract
