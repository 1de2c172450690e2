#include "host/viewer/figure_view.h"

#include <doctest/doctest.h>

namespace softkey::host {

TEST_CASE("the viewer finds a figure's files beside it, faces it, and plays its actions") {
    using namespace std::chrono_literals;
    FigureView view({"samples/mascot/resources/robot.mtra", "", {}});
    CHECK(!view.lacksTextures());
    // Only the robot's eyes are white, and they are shut from frame 14 to frame 17.
    const auto eyePixelsAt = [&](Time time) {
        const Bitmap picture = view.draw(time, 128, 128);
        return std::ranges::count(std::span(picture.pixels).first(64 * 128), kWhite);
    };
    CHECK(eyePixelsAt(0ms) > 10);
    CHECK(eyePixelsAt(750ms) == 0);
    view.orbit(180, 0);
    CHECK(eyePixelsAt(0ms) == 0);
    view.nextCamera();
    CHECK(eyePixelsAt(0ms) > 10);
}

}  // namespace softkey::host
