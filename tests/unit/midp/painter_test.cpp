#include "midp/graphics/painter.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "midp/graphics/shapes.h"

namespace softkey::midp::painter_test {
namespace {

Bitmap noise(int width, int height, Opacity opacity) {
    std::mt19937 random(width * 1000 + height);
    Bitmap bitmap(width, height);
    for (Pixel& pixel : bitmap.pixels) {
        pixel = random();
        if (opacity != Opacity::Blended) pixel = opacity == Opacity::Masked && pixel % 2 ? 0 : pixel | kOpaque;
    }
    return bitmap;
}

// Porter and Duff's formula, in real numbers.
Pixel idealOver(Pixel source, Pixel target) {
    const double front = alphaOf(source) / 255.0;
    const double back = alphaOf(target) / 255.0 * (1 - front);
    if (front == 0) return target;
    const auto channel = [&](int shift) {
        const double level = ((source >> shift & 0xFF) * front + (target >> shift & 0xFF) * back) / (front + back);
        return static_cast<uint32_t>(std::lround(level + 1e-9));
    };
    return argb(std::lround((front + back) * 255), channel(16), channel(8), channel(0));
}

TEST_CASE("blits of every width follow the source-over formula") {
    for (const Opacity sourceKind : {Opacity::Opaque, Opacity::Masked, Opacity::Blended}) {
        for (const Opacity targetKind : {Opacity::Opaque, Opacity::Masked, Opacity::Blended}) {
            for (const int width : {1, 2, 3, 4, 5, 7, 8, 9, 15, 47, 48, 61}) {
                const Surface source(noise(width, 20, sourceKind));
                Bitmap expected = noise(width + 2, 20, targetKind);
                Surface target(expected);
                Painter(target).draw(source, source.bounds(), Transform::None, {1, 0});
                for (int y = 0; y < 20; ++y) {
                    for (int x = 0; x < width; ++x) {
                        expected.at(x + 1, y) = idealOver(source.pixels().at(x, y), expected.at(x + 1, y));
                    }
                }
                CHECK(target.pixels() == expected);
                CHECK(target.opacity() >= opacityOf(expected.pixels));
            }
        }
    }
}

TEST_CASE("a clipped, transformed blit paints part of the unclipped one") {
    const Surface source(noise(300, 270, Opacity::Masked));
    const Rect region{3, 2, 290, 263};
    const Rect clip{5, 9, 270, 11};
    for (int number = 0; number < 8; ++number) {
        Surface whole(300, 300, kWhite);
        Surface clipped = whole;
        Surface expected = whole;
        Painter(whole).draw(source, region, static_cast<Transform>(number), {-2, 1});
        Painter(clipped, clip).draw(source, region, static_cast<Transform>(number), {-2, 1});
        Painter(expected).copy(whole, clip, clip.origin());
        CHECK(clipped.pixels() == expected.pixels());
    }
}

TEST_CASE("an overlapping copy takes the pixels as they were before it") {
    const Surface before(noise(20, 20, Opacity::Opaque));
    for (const Point to : {Point{3, 4}, Point{-2, -1}, Point{5, 0}}) {
        Surface target = before;
        Surface expected = before;
        Painter(target).copy(target, {0, 0, 18, 18}, to);
        Painter(expected).copy(before, {0, 0, 18, 18}, to);
        CHECK(target.pixels() == expected.pixels());
        CHECK(target.pixels() != before.pixels());
    }
}

int64_t drawEverything(Surface& surface) {
    const Surface sprite(noise(9, 6, Opacity::Blended));
    Painter painter(surface, {1, 2, 27, 25});
    painter.fillRect({-5, 3, 20, 9}, 0x80123456);
    fillArc(painter, {4, 4, 21, 17}, {30, 200}, 0xFF00AA00);
    drawLine(painter, {0, 29}, {29, 11}, {kBlack});
    painter.draw(sprite, {1, 1, 7, 4}, Transform::Rot90, {25, 10});
    painter.drawPixels(PixelView::of(sprite.pixels()), {-3, 20}, false);
    painter.copy(surface, {2, 2, 10, 10}, {7, 5});
    return painter.work();
}

TEST_CASE("the layer receives every operation, and changes neither the 1x pixels nor the cost") {
    Surface plain(30, 30, kWhite);
    Surface scaled(30, 30, kWhite, 3);
    scaled.editLayer();
    CHECK(drawEverything(scaled) == drawEverything(plain));
    CHECK(scaled.pixels() == plain.pixels());
    CHECK(*scaled.layer() == magnified(plain.pixels(), 3));
}

TEST_CASE("fine detail follows a draw from one surface to another") {
    Surface source(3, 2, kWhite, 2);
    source.editLayer()->at(1, 0) = kBlack;
    Surface target(4, 4, kWhite, 2);
    CHECK(target.layer() == nullptr);
    Painter(target).draw(source, source.bounds(), Transform::Rot90, {1, 0});
    Bitmap expected(8, 8, kWhite);
    expected.at(5, 1) = kBlack;
    CHECK(target.scaledPicture() == expected);
    CHECK(target.pixels() == Bitmap(4, 4, kWhite));
}

TEST_CASE("deferred drawing lands once, under later drawing and before a copy") {
    struct Blackout : DeferredDrawing {
        int times = 0;
        void resolve(Surface& surface) override {
            ++times;
            Painter(surface).fillRect(surface.bounds(), kBlack);
        }
    };
    const auto blackout = std::make_shared<Blackout>();
    Surface surface(2, 1, kWhite);
    surface.defer(blackout);
    CHECK(blackout->times == 0);
    Painter(surface).fillRect({0, 0, 1, 1}, 0xFFFF0000);
    CHECK(surface.pixels().pixels == std::vector<Pixel>{0xFFFF0000, kBlack});
    CHECK(blackout->times == 1);

    surface.defer(blackout);
    const Surface copy = surface;
    Painter(surface).fillRect(surface.bounds(), kWhite);
    CHECK(copy.pixels() == Bitmap(2, 1, kBlack));
    CHECK(blackout->times == 2);
}

}  // namespace
}  // namespace softkey::midp::painter_test
