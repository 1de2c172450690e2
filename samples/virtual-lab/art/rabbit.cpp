#include <cmath>

#include "samples/virtual-lab/art/catalogue.h"

namespace lab {
namespace {

constexpr double kRabbitMiddle = 110;
constexpr double kRabbitLeap = 100;

// It faces right.
void drawRabbit(Picture& picture, double x, double leap, double nod) {
    const Colour fur = 0xfaf6f0;
    const double y = 100 - 26 * leap;
    picture.glow({x, 101}, 32 - 8 * leap, 8, {0, 0.28});
    picture.ball({x - 25 - 4 * leap, y - 16}, 7, 7, 0xffffff);
    picture.oval({x + 13 + 9 * leap, y - 4}, 4, 7, fur.shaded(-0.15), -leap);
    picture.ball({x - 2, y - 17}, 23 + 4 * leap, 17 - 2 * leap, fur);
    picture.ball({x - 10, y - 12}, 12, 11, fur);
    picture.oval({x - 5 - 14 * leap, y - 2}, 11, 3.5, fur.shaded(-0.08), -0.7 * leap);
    const Point head{x + 20 + 3 * leap, y - 28 + 9 * nod};
    for (const double lean : {0.05, -0.4}) {
        const double tilt = lean - 0.6 * leap + 0.4 * nod;
        const Point ear{head.x - 3 + 19 * strict::sin(tilt), head.y - 3 - 19 * strict::cos(tilt)};
        picture.oval(ear, 4.8, 15, fur.shaded(lean > 0 ? -0.15 : -0.04), tilt);
        picture.oval(ear, 2.2, 11, 0xf2b4bc, tilt);
    }
    picture.ball(head, 13, 11, fur);
    picture.oval({head.x + 4, head.y - 2}, 2, 2.4, 0x8a2838);
    picture.oval({head.x + 12, head.y + 2}, 2, 1.6, 0xe88898);
}

ActionArt rabbitAction(const std::string& attributes, bool facesLeft, bool hops) {
    return {attributes, 8, [=](Picture& picture, double phase) {
                if (facesLeft) picture.mirrorAbout(kRabbitMiddle);
                const double start = kRabbitMiddle - kRabbitLeap / 2;
                if (hops) return drawRabbit(picture, start + kRabbitLeap * phase, strict::sin(phase * kTurn / 2), 0);
                drawRabbit(picture, start + kRabbitLeap, 0, std::abs(strict::sin(phase * kTurn)));
            }};
}

}  // namespace

void addRabbit(const Catalogue& catalogue) {
    catalogue.addItem(
        "rabbit", 220, 112,
        {rabbitAction("name='nibbleright,default' next='hopleft' use='hopleft' delay='240'", false, false),
         rabbitAction("name='hopleft' next='nibbleleft'", true, true),
         rabbitAction("name='nibbleleft' next='hopright' use='hopright' delay='320'", true, false),
         rabbitAction("name='hopright' next='nibbleright'", false, true)});
}

}  // namespace lab
