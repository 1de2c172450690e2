#include "samples/virtual-lab/art/catalogue.h"

namespace lab {
namespace {

constexpr double kWallFoot = 260;

void drawPaving(Picture& picture, double width, double height, Colour colour, double chequer) {
    Dice dice;
    picture.box(0, 0, picture.width(), picture.height(), colour.shaded(-0.14));
    for (int row = 0; kWallFoot + row * height < picture.height(); ++row) {
        for (int column = 0; column * width < picture.width(); ++column) {
            const double shade = 0.05 * dice.roll() - chequer * ((row + column) % 2);
            picture.box(column * width + 1, kWallFoot + row * height + 1, width - 2, height - 2, colour.shaded(shade),
                        2);
        }
    }
}

void drawWindow(Picture& picture, double x, double y, double width, double height) {
    picture.box(x - 7, y - 7, width + 14, height + 14, 0xfafaf4, 3);
    picture.focus(x, y, width, height);
    picture.fade(0, 0, width, height, 0x78b8ec, 0xdcf0fa);
    for (const double offset : {0, 22, 44})
        picture.oval({width * 0.25 + offset, offset == 22 ? 30.0 : 36.0}, 22, 11, 0xffffff);
    for (int i = 0; i * 45 < width + 45; ++i) picture.ball({45.0 * i, height + 4 - 9 * (i % 3)}, 36, 32, 0x62ac68);
    picture.box(width / 2 - 3, 0, 6, height, 0xfafaf4);
    picture.focus(0, 0, picture.width(), picture.height());
    picture.polygon({{x + 20, kWallFoot + 30},
                     {x + width + 20, kWallFoot + 30},
                     {x + width + 90, kWallFoot + 170},
                     {x + 90, kWallFoot + 170}},
                    {0xfffbe0, 0.22});
}

void drawWalls(Picture& picture, Colour upper, Colour lower) {
    const double width = picture.width();
    picture.fade(0, 0, width, 190, upper.shaded(-0.08), upper);
    picture.box(0, 190, width, 70, lower);
    picture.box(0, 186, width, 6, lower.shaded(0.45));
    picture.box(0, kWallFoot - 12, width, 12, lower.shaded(-0.35));
    picture.fade(0, kWallFoot, width, 36, {0, 0.2}, {0, 0});
    for (const double x : {0.0, width - 20}) picture.box(x, 0, 20, picture.height(), lower.shaded(-0.5));
    picture.box(0, picture.height() - 20, width, 20, lower.shaded(-0.5));
}

void drawBlackboard(Picture& picture, double x) {
    picture.box(x - 8, 32, 416, 146, 0xa87c48, 4);
    picture.fade(x, 40, 400, 130, 0x2c5244, 0x234238);
    picture.text({x + 20, 78}, 26, "酸碱中和  Neutralisation", 0xf8f0b0);
    picture.text({x + 20, 118}, 23, "HCl + NaOH = NaCl + H2O", {0xffffff, 0.9});
    picture.text({x + 20, 152}, 18, "pH 7", {0xf8b0c8, 0.9});
    drawFlask(picture, {x + 358, 156}, 56, {0xf8b0c8, 0.6});
}

void drawPeriodicTable(Picture& picture, double x) {
    picture.box(x, 44, 236, 124, 0xfcfaf2, 3);
    picture.text({x + 60, 68}, 15, "元素周期表", 0x384858);
    for (int period = 0; period < 7; ++period) {
        for (int group = 0; group < 18; ++group) {
            const bool gap = period == 0 ? group > 0 && group < 17 : period < 3 && group > 1 && group < 12;
            const uint32_t colour = group < 2 ? 0xec8070 : group < 12 ? 0x70a8dc : group < 17 ? 0xecc858 : 0x80c890;
            if (!gap) picture.box(x + 10 + 12 * group, 66 + 13.5 * period, 11, 12.5, colour);
        }
    }
}

void drawSign(Picture& picture, double middle, const std::string& words) {
    picture.box(middle - 50, 30, 100, 32, 0x2c7a58, 5);
    picture.text({middle - 30, 53}, 20, words, 0xffffff);
}

Picture chemistryRoom() {
    Picture picture(1800, 1200);
    drawPaving(picture, 90, 64, 0xd9dfdc, 0.05);
    picture.box(620, 1010, 560, 130, 0x5e8c98, 24);
    picture.box(630, 1020, 540, 110, 0x76a4ae, 18);
    picture.text({696, 1090}, 40, "安全第一  Safety first", 0xeaf4f4);
    drawWalls(picture, 0xf2ecd8, 0x86b4b0);
    for (const double x : {240, 460}) drawWindow(picture, x, 44, 170, 120);
    drawBlackboard(picture, 700);
    drawPeriodicTable(picture, 1150);
    drawSign(picture, 1500, "去温室");
    picture.box(1440, 268, 120, 44, 0x9a6a50, 8);
    return picture;
}

Picture greenhouse() {
    Picture picture(1100, 800);
    drawPaving(picture, 55, 40, 0xd8a888, 0.02);
    picture.box(400, 540, 620, 200, 0x6a9c4c, 60);
    Dice dice;
    for (int i = 0; i < 700; ++i) {
        const Point root{425 + 570 * dice.roll(), 566 + 156 * dice.roll()};
        const Colour shade = Colour(0x78b058).shaded(0.4 * dice.roll() - 0.2);
        picture.line({root, {root.x + 6 * dice.roll() - 3, root.y - 9}}, 2, shade);
        if (i % 30 == 0) picture.ball(root, 3, 3, i % 60 ? 0xffffff : 0xf8e060);
    }
    drawWalls(picture, 0xe4f0dc, 0xb87858);
    for (const double x : {330, 520, 710, 900}) drawWindow(picture, x, 24, 160, 150);
    drawSign(picture, 180, "实验室");
    return picture;
}

}  // namespace

void addRooms(const Catalogue& catalogue) {
    catalogue.addPlace("chemistry", chemistryRoom());
    catalogue.addPlace("greenhouse", greenhouse());
}

}  // namespace lab
