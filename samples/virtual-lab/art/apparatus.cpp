#include <cmath>

#include "samples/virtual-lab/art/catalogue.h"

namespace lab {
namespace {

constexpr uint32_t kSteel = 0xb4bec6;

void drawTitration(Picture& picture, double progress, bool dripping) {
    picture.box(8, 138, 74, 9, 0x1e262c, 3);
    picture.line({{16, 140}, {16, 6}}, 4, kSteel);
    picture.line({{16, 40}, {52, 40}}, 4, 0x8894a0);
    picture.line({{52, 6}, {52, 68}}, 9, {0xa8c8d8, 0.85});
    picture.line({{52, 12 + 44 * progress}, {52, 68}}, 5, 0x48a8e8);
    picture.line({{45, 72}, {59, 72}}, 4, 0xe05848);
    drawFlask(picture, {52, 140}, 56, {0xf0409c, 0.08 + 0.92 * progress * progress});
    if (dripping) picture.oval({52, 78 + 36 * std::fmod(progress * 4, 1)}, 2, 3, 0x70c8ff);
}

void drawBurner(Picture& picture, double heat, double phase) {
    for (int i = 0; i < 3 && heat >= 1; ++i) {
        const double rise = std::fmod(phase + i / 3.0, 1);
        picture.glow({45 + 6 * strict::sin(rise * kTurn), 40 - 28 * rise}, 6 + 7 * rise, 6 + 5 * rise,
                     {0xffffff, 0.8 * (1 - rise)});
    }
    picture.oval({45, 142}, 15, 5, 0x2858a0);
    picture.box(41, 118, 8, 24, kSteel, 2);
    if (heat > 0) {
        const double flame = heat * (12 + 2 * strict::sin(phase * 2 * kTurn));
        picture.glow({45, 110}, 26 * heat, 22 * heat, {0xffb040, 0.4});
        picture.oval({45, 119 - flame}, 6, flame, {0xffa030, 0.9});
        picture.oval({45, 119 - flame / 2}, 3.5, flame / 2, 0x70b8ff);
    }
    picture.line({{16, 144}, {24, 94}, {66, 94}, {74, 144}}, 3.5, 0x98a4ae);
    drawFlask(picture, {45, 91}, 50, 0x38b0e0);
    for (int i = 0; i < 5 && heat >= 1; ++i) {
        picture.oval({33.0 + 6 * i, 88 - 14 * std::fmod(phase * 2 + i * 0.37, 1)}, 1.8, 1.8, {0xffffff, 0.85});
    }
}

void drawOscilloscope(Picture& picture, double amplitude, double phase) {
    picture.box(2, 2, 106, 74, 0xdcd8c8, 6);
    picture.box(2, 16, 106, 60, 0xbcb8a8, 6);
    picture.box(8, 22, 66, 48, amplitude > 0 ? 0x123c28 : 0x1a2420, 5);
    for (const double y : {32, 52}) picture.ball({90, y}, 7, 7, 0x48505a);
    picture.oval({90, 67}, 2.5, 2.5, amplitude > 0 ? 0xff5040 : 0x603830);
    if (amplitude == 0) return;
    std::vector<Point> trace;
    for (int x = 12; x <= 70; x += 2)
        trace.push_back({1.0 * x, 46 + 17 * amplitude * strict::sin((x / 29.0 + phase) * kTurn)});
    picture.line(trace, 5, {0x60ff90, 0.25});
    picture.line(trace, 1.5, 0x90ffb0);
}

void drawPendulum(Picture& picture, double angle) {
    picture.box(20, 110, 80, 8, 0x8a6238, 3);
    picture.line({{28, 112}, {48, 6}, {72, 6}, {92, 112}}, 3.5, kSteel);
    const Point bob{60 + 80 * strict::sin(angle), 6 + 80 * strict::cos(angle)};
    picture.line({{60, 6}, bob}, 1.5, 0x706858);
    picture.ball(bob, 10, 10, 0xe8b838);
}

ActionArt pendulumSwing(const std::string& attributes, double from, double to) {
    return {attributes, 12, [=](Picture& picture, double phase) {
                drawPendulum(picture, std::lerp(from, to, phase) * strict::sin(phase * kTurn));
            }};
}

}  // namespace

void drawFlask(Picture& picture, Point base, double height, Colour liquid) {
    const auto at = [&](double x, double up) { return Point{base.x + x * height, base.y - up * height}; };
    const std::vector<Point> glass{at(-0.1, 1), at(-0.1, 0.68), at(-0.42, 0.06), at(-0.36, 0),
                                   at(0.36, 0), at(0.42, 0.06), at(0.1, 0.68),   at(0.1, 1)};
    picture.polygon(glass, {0xd8f0fa, 0.45});
    picture.polygon({at(-0.23, 0.42), glass[2], glass[3], glass[4], glass[5], at(0.23, 0.42)}, liquid);
    picture.line(glass, 1.8, 0xb8d8e8);
    picture.line({at(-0.1, 0.5), at(-0.27, 0.14)}, 2, {0xffffff, 0.7});
}

void addApparatus(const Catalogue& catalogue) {
    catalogue.addItem("titration", 90, 150,
                      {{"name='clear,default' use='drip' say='酸与酚酞 Acid with indicator'", 1,
                        [](Picture& picture, double) { drawTitration(picture, 0, false); }},
                       {"name='dripping,drip' next='neutral' say='滴加碱液 Adding alkali'", 16,
                        [](Picture& picture, double phase) { drawTitration(picture, phase, true); }},
                       {"name='pink,neutral' use='default' say='到达终点 The end point'", 1,
                        [](Picture& picture, double) { drawTitration(picture, 1, false); }}});
    catalogue.addItem("burner", 90, 150,
                      {{"name='off,default' use='heating' say='未点燃 Unlit'", 1,
                        [](Picture& picture, double) { drawBurner(picture, 0, 0); }},
                       {"name='heating' next='boiling' delay='160' say='加热 Heating'", 7,
                        [](Picture& picture, double phase) { drawBurner(picture, 0.3 + 0.7 * phase, 3 * phase); }},
                       {"name='boiling' use='off' say='沸腾 Boiling at 100 °C'", 8,
                        [](Picture& picture, double phase) { drawBurner(picture, 1, phase); }}});
    catalogue.addItem("oscilloscope", 110, 78,
                      {{"name='off,default' use='warming' say='关 Off'", 1,
                        [](Picture& picture, double) { drawOscilloscope(picture, 0, 0); }},
                       {"name='warming' next='on'", 7,
                        [](Picture& picture, double phase) { drawOscilloscope(picture, 0.05 + phase, phase); }},
                       {"name='on' use='off' say='正弦波 A sine wave'", 8,
                        [](Picture& picture, double phase) { drawOscilloscope(picture, 1, phase); }}});
    catalogue.addItem("pendulum", 120, 120,
                      {{"name='still,default' use='wide' say='静止 At rest'", 1, drawPendulum},
                       pendulumSwing("name='wide' next='narrow' say='摆幅大 A wide swing'", 0.62, 0.35),
                       pendulumSwing("name='narrow' next='still' say='周期不变 The same period'", 0.35, 0)});
}

}  // namespace lab
