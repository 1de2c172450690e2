#include <algorithm>
#include <cmath>

#include "samples/virtual-lab/art/catalogue.h"

namespace lab {
namespace {

struct Look {
    Colour hair;
    Colour skin;
    Colour shirt;
    Colour trousers;
    bool ponytail;
};

// Measured from between the feet: to the figure's side, the way that it faces, and upward.
struct Joint {
    double side;
    double ahead;
    double up;
};

// A jointed model, turned to a heading and painted from back to front.
class Figure {
public:
    Figure(Picture& picture, const Look& look, double heading) : picture_(picture), look_(look), heading_(heading) {}

    void draw(double phase) {
        picture_.glow({73, 134}, 32, 10, {0, 0.3});
        const double swing = strict::sin(phase * kTurn);
        const double bob = 2 * std::abs(strict::cos(phase * kTurn));
        const double nearSide = depth({1, 0, 0}) >= 0 ? 1 : -1;
        for (const double side : {-nearSide, nearSide})
            leg(side, side * swing, side * strict::cos(phase * kTurn) * (phase > 0));
        const bool sideOn = std::abs(depth({1, 0, 0})) > 0.5;
        if (sideOn) arm(-nearSide, nearSide * swing, bob);
        coat(bob);
        if (!sideOn) arm(-nearSide, nearSide * swing, bob);
        arm(nearSide, -nearSide * swing, bob);
        head(100 + bob);
    }

private:
    double depth(Joint joint) const { return joint.ahead * strict::sin(heading_) + joint.side * strict::cos(heading_); }
    Point place(Joint joint) const {
        return {73 + joint.ahead * strict::cos(heading_) - joint.side * strict::sin(heading_),
                133 - joint.up + 0.3 * depth(joint)};
    }
    void limb(const std::vector<Point>& points, double thickness, Colour colour) {
        picture_.line(points, thickness + 2, colour.shaded(-0.4));
        picture_.line(points, thickness, colour);
    }

    void leg(double side, double stride, double rising) {
        const double lift = 6 * std::max(rising, 0.0);
        const Joint ankle{7 * side, 17 * stride, 5 + lift};
        limb({place({7 * side, 0, 46}), place({7 * side, 10 * stride + lift, 25 + lift / 2}), place(ankle)}, 10,
             look_.trousers);
        limb({place({ankle.side, ankle.ahead - 1, ankle.up - 3}), place({ankle.side, ankle.ahead + 7, ankle.up - 3})},
             8, 0x4a3830);
    }
    void arm(double side, double swing, double bob) {
        const Joint wrist{19 * side, 15 * swing + 2, 51 + bob + 3 * std::abs(swing)};
        picture_.ball(place({wrist.side, wrist.ahead + 2 * swing, wrist.up - 5}), 4.5, 5, look_.skin);
        limb({place({14 * side, 0, 76 + bob}), place({18 * side, 6 * swing - 2, 63 + bob}), place(wrist)}, 8, 0xeef3f6);
    }
    void coat(double bob) {
        const double half = lengthOf(13 * strict::sin(heading_), 9 * strict::cos(heading_));
        const std::vector<Point> outline{{76 - half, 54 - bob},  {70 + half, 54 - bob}, {73 + half, 60 - bob},
                                         {75 + half, 100 - bob}, {73, 102 - bob},       {71 - half, 100 - bob},
                                         {73 - half, 60 - bob},  {76 - half, 54 - bob}};
        limb(outline, 4, 0xf7fafc);
        picture_.polygon(outline, 0xf7fafc);
        picture_.fade(72 - half, 78 - bob, 2 * half + 2, 23, {0x90a8c0, 0}, {0x90a8c0, 0.3});
        if (depth({0, 1, 0}) < 0.5) {
            if (depth({0, 1, 0}) < -0.5)
                picture_.line({place({-8, -9, 50 + bob}), place({8, -9, 50 + bob})}, 3, 0xc4d0da);
            return;
        }
        picture_.polygon({place({-7, 8, 82 + bob}), place({7, 8, 82 + bob}), place({0, 10, 64 + bob})}, look_.shirt);
        picture_.line({place({0, 10, 64 + bob}), place({0, 11, 34 + bob})}, 1, 0x9aa8b4);
        for (const double up : {58, 49}) picture_.oval(place({2.5, 10, up + bob}), 1.3, 1.3, 0x708090);
    }
    void head(double up) {
        const double facing = depth({0, 1, 0});
        const auto ponytail = [&] {
            if (look_.ponytail)
                limb({place({0, -19, up + 6}), place({0, -25, up - 4}), place({0, -23, up - 16})}, 9, look_.hair);
        };
        if (facing > -0.5) ponytail();
        picture_.ball(place({0, -2, up + 3}), 21, 20, look_.hair);
        if (facing < -0.5) return ponytail();
        picture_.ball(place({0, 5, up - 2}), 15 + 2 * facing, 15.5, look_.skin);
        for (const double side : {-1, 1}) {
            const Joint eye{6.5 * side, 15, up};
            if (depth(eye) < 0) continue;
            picture_.oval(place({10 * side, 13, up - 6}), 3, 2, {0xf07070, 0.35});
            picture_.oval(place(eye), 2, 3, 0x2a2228);
        }
        if (facing > 0.5)
            picture_.line({place({-3, 16, up - 7}), place({0, 17, up - 8}), place({3, 16, up - 7})}, 1.3, 0xa05048);
        picture_.oval(place({0, 5, up + 13}), 17, 8, look_.hair.shaded(0.05));
        for (const double side : {-1, 1}) {
            const Joint lens{6.5 * side, 14, up + 15};
            if (depth(lens) < 0) continue;
            picture_.oval(place(lens), 4 + 2 * facing, 4.5, 0x30586a);
            picture_.ball(place(lens), 2.8 + 2 * facing, 3.2, 0x9fe0f0);
        }
    }

    Picture& picture_;
    const Look& look_;
    double heading_;
};

void addPerson(const Catalogue& catalogue, const std::string& name, const Look& look) {
    constexpr const char* kDirections[] = {"right", "downright", "down", "downleft", "left", "upleft", "up", "upright"};
    std::vector<ActionArt> actions;
    for (const std::string verb : {"face", "walk"}) {
        for (int i = 0; i < 8; ++i) {
            const std::string names = verb + kDirections[i] + (actions.empty() ? ",default" : "");
            actions.push_back({"name='" + names + "'", verb == "walk" ? 8 : 1, [&, i](Picture& picture, double phase) {
                                   Figure(picture, look, i * kTurn / 8).draw(phase);
                               }});
        }
    }
    catalogue.addItem(name, 147, 144, actions);
}

}  // namespace

void addPeople(const Catalogue& catalogue) {
    addPerson(catalogue, "student", {0x33282e, 0xf6d2b0, 0xe0584c, 0x3c5488, true});
    addPerson(catalogue, "classmate", {0x7a4a26, 0xd9a578, 0x3fa070, 0x4a4a52, false});
    addPerson(catalogue, "teacher", {0xb8bcc4, 0xecc4a0, 0x7058a8, 0x5a4636, false});
}

}  // namespace lab
