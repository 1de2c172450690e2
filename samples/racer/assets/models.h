#pragma once

#include "jsr184/scene/world.h"
#include "samples/racer/assets/circuit.h"
#include "samples/racer/assets/shape.h"

namespace softkey::racer {

// The user IDs by which the game finds things. racer.view.Scene and CarModel have the same numbers.
enum UserId : int32_t { kSky = 1, kFog, kBody, kPaint, kBrakeLights, kFlames, kFirstWheel };

// Gathers the parts of the world that stand still.
class Stage {
public:
    Stage(m3g::Heap& heap, m3g::World& world, m3g::Fog& fog) : heap_(heap), world_(world), fog_(fog) {}

    void add(const Shape& shape, const Bitmap* texture, Shape::Lighting lighting = Shape::Lighting::Baked) const {
        m3g::Appearance& appearance = makeAppearance(heap_, texture);
        appearance.fog = &fog_;
        shape.addInTiles(heap_, world_, appearance, lighting);
    }
    void add(const Shape& shape, const Bitmap& texture, Shape::Lighting lighting = Shape::Lighting::Baked) const {
        add(shape, &texture, lighting);
    }

private:
    m3g::Heap& heap_;
    m3g::World& world_;
    m3g::Fog& fog_;
};

void addRoad(const Stage& stage, const Circuit& circuit);
void addStartArea(const Stage& stage, const Circuit& circuit);
void addLandscape(const Stage& stage, const Circuit& circuit);

m3g::World& makeWorld(m3g::Heap& heap, const Circuit& circuit);
m3g::Group& makeCar(m3g::Heap& heap);

}  // namespace softkey::racer
