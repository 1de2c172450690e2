#include <cmath>

#include "samples/virtual-lab/art/catalogue.h"

namespace lab {
namespace {

constexpr uint32_t kReagents[] = {0x48a8e8, 0xe8b040, 0x60c080, 0xd86070, 0x9878d8, 0xa06a38};
constexpr uint32_t kOak = 0xc89860;

void drawBottle(Picture& picture, Point base, double height, Colour contents) {
    picture.box(base.x - 4, base.y - height - 7, 8, 9, 0x404850, 2);
    picture.box(base.x - 9, base.y - height, 18, height, contents, 4);
    picture.box(base.x - 6, base.y - height * 0.6, 12, height * 0.35, 0xf8f6ee);
    picture.box(base.x - 7, base.y - height + 3, 2, height - 6, {0xffffff, 0.45});
}

void drawCupboardDoor(Picture& picture, double x, double y, double width, double height, Colour colour) {
    picture.box(x, y, width, height, colour.shaded(-0.25), 3);
    picture.fade(x + 1.5, y + 1.5, width - 3, height - 3, colour.shaded(0.1), colour.shaded(-0.06));
    picture.box(x + width / 2 - 11, y + 8, 22, 4, 0xe8ecf0, 2);
}

void drawBench(Picture& picture) {
    picture.box(4, 140, 352, 20, {0, 0.16}, 10);
    picture.box(18, 140, 324, 12, 0x39444c);
    picture.box(12, 80, 336, 64, 0x4f7f8c);
    for (int i = 0; i < 5; ++i) drawCupboardDoor(picture, 16 + 66 * i, 92, 64, 49, 0x78aab4);
    picture.box(4, 20, 352, 70, 0x252f38, 6);
    picture.fade(6, 22, 348, 58, 0x566672, 0x44535e);
    picture.polygon({{70, 22}, {130, 22}, {95, 80}, {35, 80}}, {0xffffff, 0.05});
    picture.box(288, 36, 56, 36, 0xc4ced4, 8);
    picture.box(292, 40, 48, 28, 0x8c9aa4, 6);
    picture.oval({316, 58}, 4, 2.5, 0x4a545c);
    picture.line({{316, 32}, {316, 8}, {310, 4}, {304, 8}, {304, 16}}, 4, 0xdce4e8);
    for (int i = 0; i < 4; ++i) picture.line({{26.0 + 11 * i, 22}, {26.0 + 11 * i, 48}}, 6, {0xe0f0f8, 0.6});
    for (int i = 0; i < 4; ++i) picture.line({{26.0 + 11 * i, 32.0 + 3 * i}, {26.0 + 11 * i, 48}}, 4.5, kReagents[i]);
    picture.box(18, 36, 50, 4, kOak);
    picture.box(18, 50, 50, 5, kOak);
    picture.polygon({{236, 54}, {270, 52}, {274, 74}, {238, 76}}, 0xf4f0e4);
    drawBottle(picture, {256, 44}, 26, kReagents[5]);
}

void drawCabinet(Picture& picture) {
    picture.box(0, 218, 150, 22, {0, 0.16}, 10);
    picture.box(6, 2, 138, 230, Colour(kOak).shaded(-0.2), 4);
    picture.fade(8, 4, 134, 26, Colour(kOak).shaded(0.35), Colour(kOak).shaded(0.2));
    picture.box(14, 38, 122, 126, 0x4c3c30);
    Dice dice;
    for (int shelf = 0; shelf < 3; ++shelf) {
        const double y = 78 + 42 * shelf;
        for (int i = 0; i < 5; ++i)
            drawBottle(picture, {28.0 + 23.5 * i, y}, 18 + 11 * dice.roll(), kReagents[(i * 5 + shelf * 2) % 6]);
        picture.box(14, y, 122, 3, kOak);
    }
    picture.box(14, 38, 122, 126, {0xc0e8f8, 0.18});
    picture.polygon({{40, 38}, {66, 38}, {14, 140}, {14, 90}}, {0xffffff, 0.16});
    picture.box(73, 38, 4, 126, kOak);
    for (const double x : {13, 76}) drawCupboardDoor(picture, x, 170, 61, 55, kOak);
}

void drawStool(Picture& picture) {
    picture.glow({30, 58}, 28, 9, {0, 0.25});
    for (const double side : {-1.0, 0.0, 1.0})
        picture.line({{30 + 10 * side, 20}, {30 + 17 * side, 61 - 5 * std::abs(side)}}, 3.5, 0x707c86);
    picture.oval({30, 19}, 21, 11, 0x9c4a30);
    picture.ball({30, 15}, 21, 11, 0xe07848);
}

void drawLeaves(Picture& picture, Point root, double size, int count) {
    for (int i = 0; i < count; ++i) {
        const int fromMiddle = count - 1 - i;
        const double tilt = (i % 2 ? 1.2 : -1.2) * fromMiddle / count;
        const Point middle{root.x + size * strict::sin(tilt), root.y - size * strict::cos(tilt)};
        picture.oval(middle, size / 4, size, Colour(0x3f9a50).shaded(0.15 - 0.5 * fromMiddle / count), tilt);
        picture.line({root, middle}, 1, {0xc8f0b0, 0.5});
    }
}

void drawPlant(Picture& picture) {
    picture.glow({65, 122}, 32, 9, {0, 0.28});
    drawLeaves(picture, {65, 88}, 34, 9);
    picture.polygon({{44, 88}, {86, 88}, {80, 124}, {50, 124}}, 0xc06a44);
    picture.box(41, 84, 48, 10, 0xd88058, 3);
}

void drawPlanter(Picture& picture) {
    picture.box(0, 116, 260, 20, {0, 0.16}, 10);
    picture.box(6, 48, 248, 80, Colour(kOak).shaded(-0.25), 4);
    picture.fade(14, 54, 232, 34, 0x3c2a20, 0x5a4030);
    for (const double y : {94, 111}) picture.fade(6, y, 248, 15, kOak, Colour(kOak).shaded(-0.12));
    for (int i = 0; i < 6; ++i) {
        const Point root{38.0 + 37 * i, 76.0 + 6 * (i % 2)};
        const Point flower{root.x + 3, root.y - 44 - 5 * (i % 3)};
        picture.line({root, flower}, 2, 0x3a8446);
        drawLeaves(picture, root, 15, 5);
        for (int petal = 0; petal < 5; ++petal) {
            picture.ball({flower.x + 6 * strict::cos(petal * kTurn / 5), flower.y + 6 * strict::sin(petal * kTurn / 5)},
                         5, 5, kReagents[1 + i % 2 * 2 + i % 3 / 2]);
        }
        picture.ball(flower, 3.5, 3.5, 0xfff0a0);
    }
}

void drawDoor(Picture& picture, double opening) {
    picture.box(0, 0, 130, 190, 0xf0ead8, 3);
    picture.fade(10, 10, 110, 180, 0xfff6c8, 0xb8d898);
    const double edge = 120 - 90 * opening;
    const double drop = 8 * opening;
    picture.polygon({{10, 10}, {edge, 10 + drop}, {edge, 190}, {10, 190}}, Colour(0x3f8272).shaded(-0.25 * opening));
    picture.oval({(10 + edge) / 2, 62}, (edge - 10) * 0.27, 30, 0xdce8e4);
    picture.ball({(10 + edge) / 2, 62}, (edge - 10) * 0.23, 26, 0xb0e0ec);
    picture.box(10, 166, edge - 10, 24, {0xffffff, 0.25});
    picture.ball({edge - 10, 116}, 5, 5, 0xf0d070);
}

}  // namespace

void addFurniture(const Catalogue& catalogue) {
    catalogue.addStill("bench", 360, 160, drawBench);
    catalogue.addStill("cabinet", 150, 240, drawCabinet);
    catalogue.addStill("stool", 60, 68, drawStool);
    catalogue.addStill("plant", 130, 132, drawPlant);
    catalogue.addStill("planter", 260, 136, drawPlanter);
    catalogue.addItem(
        "door", 130, 190,
        {{"name='closed,default' use='opening'", 1, drawDoor},
         {"name='opening' next='open'", 5, drawDoor},
         {"name='open' next='closed' delay='1000'", 1, [](Picture& picture, double) { drawDoor(picture, 1); }}});
}

}  // namespace lab
