// Where things land, and in which order. The expected pixels are worked out by hand from docs/reference/3d.md.

#include "tests/unit/oem/micro3d_stage.h"

namespace softkey::micro3d {

TEST_CASE_FIXTURE(Stage, "a parallel projection has a scale or a size, and a centre to which the call's place adds") {
    CHECK(paintedBy(colored(corners(2, 3, 7, 5), kRed)) == "2,3 5x2");
    CHECK(paintedBy(List{kParallelScale, 512, 2048} + colored(corners(16, 2, 48, 8), kRed)) == "2,1 4x3");
    CHECK(paintedBy(List{kParallelSize, 320, 32} + colored(corners(20, 2, 100, 8), kRed)) == "2,1 8x3");
    renderer.offset = {3, 1};
    CHECK(paintedBy(List{kCenter, 10, 5} + colored(corners(-20, -2, 0, 2, -50000), kRed)) == "11,5 2x2");
}

TEST_CASE_FIXTURE(Stage, "a perspective has a horizontal angle, or a window on the near plane") {
    // At 90 degrees, half the width of 32 is as far as the plane is.
    CHECK(paintedBy(List{kPerspectiveFov, 1, 1000, 1024} + colored(corners(0, 0, 50, 25, 100), kRed)) == "0,0 8x4");
    const List window{kPerspectiveWh, 10, 1000, 16 * 4096, 4 * 4096};
    CHECK(paintedBy(window + colored(corners(0, 0, 50, 25, 100), kRed)) == "0,0 10x10");
    // Each of these is out of range, and so changes nothing.
    const List ignored{kPerspectiveFov,
                       0,
                       9,
                       512,
                       kPerspectiveFov,
                       9,
                       9,
                       512,
                       kPerspectiveFov,
                       1,
                       32768,
                       512,
                       kPerspectiveFov,
                       1,
                       9,
                       2048,
                       kPerspectiveWh,
                       1,
                       9,
                       -1,
                       1,
                       kParallelSize,
                       -1,
                       1};
    CHECK(paintedBy(ignored + colored(corners(0, 0, 50, 25, 100), kRed)) == "0,0 10x10");
}

TEST_CASE_FIXTURE(Stage, "a perspective cuts polygons and lines at both planes, and drops points outside them") {
    run({kPerspectiveFov, 20, 80, 1024, kCenter, 16, 0});
    // This floor is 160 / z pixels down.
    CHECK(paintedBy(colored({-900, 10, -5, 900, 10, -5, 900, 10, 500, -900, 10, 500}, kRed)) == "0,2 32x6");
    CHECK(paintedBy({kLine | kOneColor, 0, 10, -5, 0, 10, 500, kRed}) == "16,2 1x7");
    CHECK(paintedBy({kPoint | kOneColor, 0, 10, 20, kRed}) == "16,8 1x1");
    CHECK(paintedBy({kPoint | kOneColor, 0, 10, 19, kRed, kPoint | kOneColor, 0, 10, 81, kRed}) == "nothing");
}

TEST_CASE_FIXTURE(Stage, "a list chooses among the view matrices") {
    const List matrices{4096, 0, 0, 0, 0, 4096, 0, 0, 0, 0, 4096, 0, 0, -8192, 0, 20, 4096, 0, 0, 1, 0, 0, 4096, 0};
    renderer.viewMatrices = matrices;
    CHECK(paintedBy(List{kAffineIndex | 1} + colored(corners(0, 0, 5, 2), kRed)) == "16,1 4x5");
    CHECK_THROWS_AS(run({kAffineIndex | 2}), vm::IllegalArgumentError);
}

TEST_CASE_FIXTURE(Stage, "a flush draws from far to near, later over earlier, and over any flush before it") {
    const List nearRed = colored(corners(0, 0, 8, 8, 10), kRed);
    const List farGreen = colored(corners(0, 0, 8, 8, 20), kGreen);
    CHECK(shown(nearRed + farGreen) == kRed);
    CHECK(shown(farGreen + nearRed) == kRed);
    CHECK(shown(nearRed + colored(corners(0, 0, 8, 8, 10), kBlue)) == kBlue);
    CHECK(shown(nearRed + List{kFlush} + farGreen) == kGreen);
    // Its left edge is nearest of all, but both its halves go by the mean of 11.
    show(nearRed + colored({0, 0, 0, 8, 0, 22, 8, 8, 22, 0, 8, 0}, kBlue));
    CHECK(at(0, 0) == kRed);
    CHECK(shown(nearRed + List{kLine | kOneColor, 0, 4, -20, 8, 4, 38, kBlue}) == kBlue);
    CHECK(shown(nearRed + List{kLine | kOneColor, 0, 4, -20, 8, 4, 42, kBlue}) == kRed);
}

TEST_CASE_FIXTURE(Stage, "nothing shows before a flush, and a list stops at its end") {
    run(colored(whole, kRed) + List{kNop | 2, kFlush, kFlush, kEnd, kFlush});
    CHECK(painted() == "nothing");
    renderer.flush();
    CHECK(at() == kRed);
}

TEST_CASE_FIXTURE(Stage, "a clip has edges, and stays within that of the target") {
    frame = Frame(surface, {0, 2}, {3, 0, 29, 16});
    CHECK(paintedBy(List{kCenter, 0, 0} + colored(whole, kRed)) == "3,2 29x14");
    CHECK(paintedBy(List{kClip, 1, 4, 9, 7} + colored(whole, kRed)) == "3,6 6x3");
    CHECK(paintedBy(List{kClip, INT32_MAX, 0, INT32_MIN, 9} + colored(whole, kRed)) == "nothing");
}

TEST_CASE_FIXTURE(Stage, "points and lines are one pixel wide, and triangles have two sides") {
    show({(kPoint + kOneMore) | kFaceColors, 1, 2, 0, 5, 6, 0, kRed, kGreen});
    CHECK(at(1, 2) == kRed);
    CHECK(at(5, 6) == kGreen);
    CHECK(paintedCount() == 2);
    CHECK(paintedBy({kLine | kOneColor, 12, 6, 0, 2, 3, 0, kRed}) == "2,3 11x4");
    CHECK(paintedCount() == 11);
    CHECK(paintedBy({kLine | kOneColor, 2, 1, 0, 5, 14, 0, kRed}) == "2,1 4x14");
    CHECK(paintedCount() == 14);
    CHECK(shown({kTriangle | kOneColor, 0, 0, 0, 16, 0, 0, 0, 16, 0, kRed}) == kRed);
    CHECK(shown({kTriangle | kOneColor, 0, 0, 0, 0, 16, 0, 16, 0, 0, kRed}) == kRed);
}

TEST_CASE_FIXTURE(Stage, "a sprite's size follows its flags and the projection, but not the view matrix") {
    renderer.textures = {&chequer};
    const auto sprite = [](int32_t flags) {
        return List{kSprite | kOneSpriteSet, 0, 0, 16, 4, 8, 0, 0, 0, 2, 2, flags};
    };
    run({kCenter, 16, 8, kParallelScale, 2048, 2048});
    CHECK(paintedBy(sprite(0)) == "15,6 2x4");
    CHECK(paintedBy(sprite(1)) == "14,4 4x8");
    CHECK(paintedBy(sprite(2)) == "15,6 2x4");
    CHECK(paintedBy(sprite(3)) == "14,4 4x8");
    // The scale is 16, and the sprite is twice as far as the near plane.
    run({kPerspectiveFov, 8, 100, 1024});
    renderer.settings.view[0][0] = 3;
    CHECK(paintedBy(sprite(0)) == "14,4 4x8");
    CHECK(paintedBy(sprite(1)) == "15,6 2x4");
    CHECK(paintedBy(sprite(2)) == "12,0 8x16");
    CHECK(paintedBy(sprite(3)) == "14,4 4x8");
    CHECK(paintedBy(List{kPerspectiveFov, 17, 100, 1024} + sprite(3)) == "nothing");
}

TEST_CASE_FIXTURE(Stage, "a sprite turns clockwise, and shows a rectangle of its texture") {
    renderer.textures = {&chequer};
    CHECK(paintedBy({kSprite | kOneSpriteSet, 8, 8, 0, 8, 4, 1024, 0, 0, 2, 2, 1}) == "6,4 4x8");
    CHECK(at(9, 4) == kRed);
    CHECK(at(9, 11) == kGreen);
    show({(kSprite + kOneMore) | kSpriteSets, 4, 4, 0, 12, 4, 0, 4, 4, 0, 1, 1, 2, 2, 1, 4, 4, 0, 0, 1, 1, 2, 1});
    CHECK(at(5, 5) == kYellow);
    CHECK(at(13, 5) == kBlue);
    CHECK(paintedBy({kSprite | kOneSpriteSet, 8, 8, 0, 8, 8, 0, 1, 0, 1, 2, 1}) == "nothing");
    CHECK(shown({kSprite | kOneSpriteSet | kKeyed | kAdd, 8, 8, 0, 8, 8, 0, 0, 0, 2, 2, 1}) == kPaper);
    CHECK(at(11, 4) == 0x40FF80);
}

TEST_CASE_FIXTURE(Stage, "a list is refused for its version, an unknown command or an early end") {
    CHECK_THROWS_AS(renderer.run(List{}), vm::IllegalArgumentError);
    CHECK_THROWS_AS(renderer.run(List{kVersion + 1, kEnd}), vm::IllegalArgumentError);
    for (const List& list : {List{0}, List{0x06010000}, List{kEnd | 0x08 << 24}, List{kCenter, 1}, List{kNop | 1},
                             List{kPoint | 0x100, 0, 0, 0}, List{kPoint | kOneColor, 0, 0, 0}}) {
        CHECK_THROWS_AS(run(list), vm::IllegalArgumentError);
    }
}

TEST_CASE_FIXTURE(Stage, "the queue and the work of one call have limits") {
    const List dots = List{(kPoint + 254 * kOneMore) | kOneColor} + List(3 * 255 + 1, 4);
    for (int i = 0; i < 128; ++i) run(dots);
    CHECK_THROWS_WITH_AS(run(dots), "over 65536 triangles are waiting for a flush", EngineError);
    renderer.flush();
    CHECK(painted() == "4,4 1x1");

    surface = midp::Surface(2048, 2048, kBlack);
    frame = Frame(surface, {}, surface.bounds());
    for (int i = 0; i < 13; ++i) run(colored(corners(0, 0, 2048, 2048), kRed));
    CHECK_THROWS_WITH_AS(renderer.flush(), "there is too much to draw in one call", EngineError);
    CHECK(work.spent() == Work::kLimit);
    CHECK(frame.waitingCount() == 0);
    CHECK(at() == 0);
}

TEST_CASE_FIXTURE(Stage, "the largest numbers draw no more than they should") {
    renderer.settings.view[0][0] = 1e30F;
    CHECK(paintedBy(List{kParallelScale, INT32_MAX, INT32_MIN} + colored(corners(-9, -9, INT32_MAX, 9), kRed)) ==
          "nothing");
    renderer.settings.view = Mat4(1);
    show(List{kParallelScale, 4096, 4096} + colored(corners(-1000000, -1000000, 1000000, 1000000), kRed));
    CHECK(paintedCount() == 32 * 16);
}

TEST_CASE_FIXTURE(Stage, "the layer shows the same scene with finer edges") {
    surface = midp::Surface(32, 16, kOpaque | kPaper, 4);
    run(List{kParallelScale, 1024, 1024} + colored(corners(5, 4, 19, 24), kRed) + List{kFlush});
    CHECK(painted() == "1,1 4x5");
    // Without OpenGL, the layer is the 1x picture magnified.
    const int width = backendsUnderTest().takeProblem() ? 16 : 14;
    CHECK(std::ranges::count(surface.layer()->pixels, kOpaque | kRed) == width * 20);
}

}  // namespace softkey::micro3d
