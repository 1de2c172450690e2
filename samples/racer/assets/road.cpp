#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

namespace softkey::racer {
namespace {

// One step of a band that runs beside the centre line, with its texture running along it.
void addBand(Shape& shape, const Circuit& circuit, int index, float right, float left, Vec3 color,
             float repeatsAcross = 1) {
    constexpr float kStepsPerRepeat = 4;
    const auto corner = [&](int step, bool onLeft) {
        return Vertex{circuit.beside(step, onLeft ? left : right),
                      color,
                      {onLeft ? 0 : repeatsAcross, float(step) / kStepsPerRepeat},
                      kUp};
    };
    shape.add({corner(index, true), corner(index, false), corner(index + 1, false), corner(index + 1, true)});
}

void addSurface(const Stage& stage, const Circuit& circuit) {
    Shape road;
    Shape kerbs;
    Shape verges;
    Shape startLine;
    for (int i = 0; i < Circuit::kPoints; ++i) {
        constexpr float kEdge = Circuit::kRoadEdge;
        if (i == 0) {
            startLine.panel({circuit.beside(0, kEdge), circuit.beside(0, -kEdge), circuit.beside(1, -kEdge),
                             circuit.beside(1, kEdge)},
                            kWhite, {7, 2});
        } else {
            addBand(road, circuit, i, -kEdge, kEdge, kWhite);
        }
        const Vec3 kerb = rgb(i % 2 == 0 ? 0xE02A26 : 0xF4F4F0);
        addBand(kerbs, circuit, i, kEdge, Circuit::kKerbEdge, kerb);
        addBand(kerbs, circuit, i, -Circuit::kKerbEdge, -kEdge, kerb);
        // Mown in stripes, which give a sense of speed.
        const Vec3 mown(i / 2 % 2 == 0 ? 1.0F : 0.86F);
        addBand(verges, circuit, i, Circuit::kKerbEdge, Circuit::kBarrier, mown, 0.4F);
        addBand(verges, circuit, i, -Circuit::kBarrier, -Circuit::kKerbEdge, mown, 0.4F);
    }
    // Banks lead down from the barriers to the land.
    for (const float side : {1.0F, -1.0F}) {
        const auto bank = [&](int column, int row) {
            const float outward = (column == 0) == (side > 0) ? 1 : 0;
            return Vertex{circuit.beside(row, side * (Circuit::kBarrier + 10 * outward), -4 * outward),
                          Vec3(0.92F),
                          {outward, float(row) / 4}};
        };
        verges.sheet(1, Circuit::kPoints, bank, true);
    }
    stage.add(road, asphaltTexture());
    stage.add(startLine, chequerTexture());
    stage.add(kerbs, nullptr);
    stage.add(verges, grassTexture());
}

void addBarriers(const Stage& stage, const Circuit& circuit) {
    constexpr int kPanelSteps = 2;
    constexpr float kSharpBend = 1.0F / 75;
    constexpr float kHeight = 1.5F;
    std::array<Shape, 3> signs;
    Shape chevrons;
    Shape backs;
    for (int i = 0; i < Circuit::kPoints; ++i) {
        for (const float side : {1.0F, -1.0F}) {
            const int panel = i / kPanelSteps;
            const bool warns = circuit.bend(panel * kPanelSteps) * side < -kSharpBend;
            const auto corner = [&](int step, float up) {
                // Signs read from the left on both sides; chevrons point the way on both.
                const float along = warns ? float(step) * 2 : side * float(step) / kPanelSteps;
                return Vertex{circuit.beside(step, side * Circuit::kBarrier, up * kHeight), kWhite, {along, 1 - up}};
            };
            const int first = side > 0 ? i : i + 1;
            const int second = side > 0 ? i + 1 : i;
            Shape::Quad face{corner(first, 0), corner(second, 0), corner(second, 1), corner(first, 1)};
            const float wholeRepeats = std::floor(face[0].texel.x);
            for (Vertex& vertex : face) vertex.texel.x -= wholeRepeats;
            (warns ? chevrons : signs.at(panel / 4 % signs.size())).add(face);
            backs.panel({face[1].position, face[0].position, face[3].position, face[2].position}, rgb(0xD8DCE4));
        }
    }
    stage.add(signs[0], signTexture("SOFTKEY", kWhite, rgb(0x1C58C8)), Shape::Lighting::None);
    stage.add(signs[1], signTexture("PICONET", rgb(0x182038), rgb(0xFFC42A)), Shape::Lighting::None);
    stage.add(signs[2], signTexture("GO GO GO", rgb(0xE02A26), rgb(0xF4F4F0)), Shape::Lighting::None);
    stage.add(chevrons, chevronTexture(), Shape::Lighting::None);
    stage.add(backs, nullptr);
}

}  // namespace

void addRoad(const Stage& stage, const Circuit& circuit) {
    addSurface(stage, circuit);
    addBarriers(stage, circuit);
}

}  // namespace softkey::racer
