#include "samples/racer/assets/circuit.h"

#include <bit>

namespace softkey::racer {
namespace {

// The road rounds off these corners.
const std::vector<Vec3> kOutline{
    {0, 0, -30},   {0, 0, 40},    {0, 1, 120},   {18, 3, 180},  {90, 6, 192},   {138, 9, 142},
    {112, 11, 72}, {158, 12, 22}, {228, 10, 24}, {252, 7, -48}, {206, 4, -110}, {140, 3, -76},
    {96, 3, -112}, {98, 2, -186}, {30, 1, -202}, {0, 0, -150},  {0, 0, -90},
};

// Chaikin's corner cutting.
std::vector<Vec3> rounded(std::vector<Vec3> points) {
    for (int pass = 0; pass < 6; ++pass) {
        std::vector<Vec3> cut;
        for (size_t i = 0; i < points.size(); ++i) {
            const Vec3 next = points[(i + 1) % points.size()];
            cut.insert(cut.end(), {glm::mix(points[i], next, 0.25F), glm::mix(points[i], next, 0.75F)});
        }
        points = std::move(cut);
    }
    return points;
}

}  // namespace

Circuit::Circuit() {
    std::vector<Vec3> curve = rounded(kOutline);
    curve.push_back(curve.front());
    std::vector<float> along{0};
    for (size_t i = 1; i < curve.size(); ++i) along.push_back(along.back() + glm::distance(curve[i - 1], curve[i]));
    size_t at = 0;
    for (int i = 0; i < kPoints; ++i) {
        const float wanted = along.back() * float(i) / kPoints;
        while (along[at + 1] < wanted) ++at;
        points_.push_back(glm::mix(curve[at], curve[at + 1], (wanted - along[at]) / (along[at + 1] - along[at])));
    }
}

Vec3 Circuit::forward(int index) const {
    return glm::normalize((centre(index + 1) - centre(index - 1)) * Vec3(1, 0, 1));
}

float Circuit::bend(int index) const {
    return glm::cross(forward(index - 1), forward(index + 1)).y / glm::distance(centre(index - 1), centre(index + 1));
}

float Circuit::distanceTo(Vec2 place) const {
    float least = INFINITY;
    for (const Vec3 point : points_) least = std::min(least, glm::distance(place, Vec2(point.x, point.z)));
    return least;
}

Bytes Circuit::file() const {
    constexpr uint32_t kVersion = 1;
    Bytes bytes;
    const auto write = [&](auto value) {
        for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(std::bit_cast<uint32_t>(value) >> shift);
    };
    write(kVersion);
    write(kKerbEdge);
    write(kBarrier);
    write(kPoints);
    for (int i = 0; i < kPoints; ++i) {
        const Vec3 ahead = centre(i + 1) - centre(i);
        for (const float value :
             {centre(i).x, centre(i).y, centre(i).z, float(softkey::strict::atan2(ahead.x, ahead.z)), bend(i)})
            write(value);
    }
    return bytes;
}

}  // namespace softkey::racer
