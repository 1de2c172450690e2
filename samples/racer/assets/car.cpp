#include "jsr184/scene/appearance.h"
#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

namespace softkey::racer {
namespace {

constexpr float kCarUnit = 1.0F / 4096;
constexpr float kWheelRadius = 0.42F;
const Vec3 kCarbon = rgb(0x1A1C22);

// A slice across the body.
struct Section {
    float z;
    float halfWidth;
    float bottom;
    float top;
};

// From the tail to the nose.
constexpr Section kHull[] = {{-2.05F, 0.86F, 0.36F, 0.88F}, {-1.75F, 0.98F, 0.26F, 0.98F}, {-1.0F, 1.0F, 0.22F, 1.0F},
                             {0.1F, 0.92F, 0.22F, 0.9F},    {1.2F, 0.98F, 0.22F, 0.9F},    {1.9F, 0.86F, 0.22F, 0.68F},
                             {2.2F, 0.6F, 0.26F, 0.46F}};
constexpr Section kCabin[] = {{-1.55F, 0.7F, 0.9F, 0.99F},
                              {-0.75F, 0.76F, 0.85F, 1.42F},
                              {0.15F, 0.76F, 0.85F, 1.42F},
                              {1.0F, 0.72F, 0.8F, 0.9F}};

// Over the top of a section, from its left sill (+x) to its right.
Vec3 onHull(const Section& section, int column) {
    constexpr Vec2 kOutline[] = {{0.92F, 0}, {1, 0.55F}, {0.84F, 0.95F}, {0.2F, 1}};
    const Vec2 point = kOutline[std::min(column, 7 - column)];
    return {(column < 4 ? point.x : -point.x) * section.halfWidth, glm::mix(section.bottom, section.top, point.y),
            section.z};
}

Vec3 onCabin(const Section& section, int column) {
    const bool roof = column == 1 || column == 2;
    return {(column < 2 ? 1.0F : -1.0F) * section.halfWidth * (roof ? 0.76F : 1), roof ? section.top : section.bottom,
            section.z};
}

void mirroredBox(Shape& shape, Vec3 low, Vec3 high, Vec3 color) {
    shape.box(low, high, color);
    shape.box({-high.x, low.y, low.z}, {-low.x, high.y, high.z}, color);
}

// `paint` takes the driver's colour; `trim` keeps its own.
void buildBody(Shape& paint, Shape& trim) {
    Shape hull;
    hull.sheet(
        7, std::size(kHull) - 1, [](int column, int row) { return Vertex{onHull(kHull[row], column)}; }, true);
    // The middle column is a white stripe.
    for (const Shape::Quad& quad : hull.quads()) (quad[0].position.x * quad[1].position.x < 0 ? trim : paint).add(quad);
    for (int column = 0; column < 3; ++column) {
        const auto across = [&](const Section& end, int from, int to) {
            return std::array{onHull(end, from), onHull(end, 7 - from), onHull(end, 7 - to), onHull(end, to)};
        };
        paint.panel(across(kHull[0], column, column + 1), kWhite);
        trim.panel(across(kHull[std::size(kHull) - 1], column + 1, column), kCarbon);
    }

    Shape cabin;
    const auto glass = [](int column, int row) {
        const Vec3 position = onCabin(kCabin[row], column);
        return Vertex{position, rgb(position.y > 1.2F ? 0x4A7CB4 : 0x101828)};
    };
    cabin.sheet(3, std::size(kCabin) - 1, glass, false);
    for (const Shape::Quad& quad : cabin.quads()) (quad[0].normal.y > 0.99F ? paint : trim).add(quad);
    trim.box({-0.19F, 1.4F, -0.75F}, {0.19F, 1.435F, 0.15F}, kWhite);

    paint.box({-1.0F, 1.24F, -2.2F}, {1.0F, 1.3F, -1.78F}, kWhite);
    mirroredBox(trim, {1.0F, 1.14F, -2.24F}, {1.04F, 1.38F, -1.74F}, kCarbon);
    mirroredBox(trim, {0.5F, 0.9F, -2.0F}, {0.57F, 1.24F, -1.85F}, kCarbon);
    trim.box({-0.88F, 0.2F, -2.12F}, {0.88F, 0.44F, -1.7F}, kCarbon);
    trim.box({-0.8F, 0.16F, 1.7F}, {0.8F, 0.25F, 2.28F}, kCarbon);
    trim.box({-0.22F, 0.52F, -2.08F}, {0.22F, 0.66F, -2.0F}, rgb(0xF0E8B0));
    mirroredBox(trim, {0.38F, 0.27F, -2.2F}, {0.56F, 0.39F, -2.1F}, rgb(0xC0C6D0));
    mirroredBox(trim, {0.32F, 0.6F, -2.08F}, {0.8F, 0.78F, -2.0F}, rgb(0x801010));
    mirroredBox(trim, {0.38F, 0.5F, 1.8F}, {0.72F, 0.64F, 2.06F}, rgb(0xFFFFE0));
}

// Its axle is the x axis.
Shape wheel() {
    constexpr float kHalf = 0.19F;
    const std::vector<Vec2> outline{{0, -kHalf},           {0.28F, -kHalf}, {kWheelRadius, -kHalf},
                                    {kWheelRadius, kHalf}, {0.28F, kHalf},  {0, kHalf}};
    Shape shape;
    shape.lathe(Vec3(0), outline, 10, [](int side, int row) {
        const bool rim = row == 0 || row == 4;
        // Spokes and tread make the turning visible.
        return rgb(rim ? (side % 2 == 0 ? 0xE4E8F0 : 0x30343C) : (side % 2 == 0 ? 0x16161A : 0x2A2A30));
    });
    for (Shape::Quad& quad : shape.quads()) {
        for (Vertex& vertex : quad) {
            for (Vec3* vector : {&vertex.position, &vertex.normal}) *vector = {vector->y, -vector->x, vector->z};
        }
    }
    return shape;
}

Shape flames() {
    Shape shape;
    for (const float x : {-0.47F, 0.47F}) {
        const auto cone = [&](int column, int row) {
            const float angle = kTurn * float(column) / 5;
            const float radius = row == 1 ? 0.2F : row == 2 ? 0.08F : 0;
            const Vec3 position(x + radius * cosine(angle), 0.33F + radius * sine(angle),
                                row == 0   ? -3.5F
                                : row == 1 ? -2.55F
                                           : -2.2F);
            return Vertex{position, rgb(row == 0 ? 0xFF5A10 : row == 1 ? 0xFFD860 : 0x80C8FF)};
        };
        shape.sheet(5, 2, cone, false);
    }
    return shape;
}

m3g::Appearance& glossy(m3g::Heap& heap) {
    m3g::Appearance& appearance = makeAppearance(heap);
    appearance.material = &heap.make<m3g::Material>();
    appearance.material->tracksVertexColor = true;
    appearance.material->specular = 0x909090;
    appearance.material->setShininess(18);
    return appearance;
}

m3g::Mesh& makeShadow(m3g::Heap& heap) {
    const Bitmap texture = shadowTexture();
    m3g::Appearance& appearance = makeAppearance(heap, &texture, true);
    appearance.compositingMode->depthOffsetFactor = -1;
    appearance.compositingMode->depthOffsetUnits = -2;
    Shape shape;
    shape.panel(
        {Vec3(1.75F, 0.05F, -2.7F), Vec3(-1.45F, 0.05F, -2.7F), Vec3(-1.45F, 0.05F, 2.9F), Vec3(1.75F, 0.05F, 2.9F)},
        kWhite);
    return shape.toMesh(heap, appearance, Shape::Lighting::None, kCarUnit);
}

}  // namespace

m3g::Group& makeCar(m3g::Heap& heap) {
    using Lighting = Shape::Lighting;
    auto& car = heap.make<m3g::Group>();
    auto& body = heap.make<m3g::Group>();
    body.userId = kBody;
    car.addChild(body);
    car.addChild(makeShadow(heap));
    const auto add = [&](m3g::Group & parent, const Shape& shape, m3g::Appearance& appearance, Lighting lighting,
                         int id) -> auto& {
        m3g::Mesh& mesh = shape.toMesh(heap, appearance, lighting, kCarUnit);
        mesh.userId = id;
        parent.addChild(mesh);
        return mesh;
    };

    Shape paint;
    Shape trim;
    buildBody(paint, trim);
    m3g::Appearance& lit = glossy(heap);
    // Without colours of its own, it takes the buffer's default, which the game sets.
    add(body, paint, lit, Lighting::Live, kPaint).vertices->setColors(nullptr);
    add(body, trim, lit, Lighting::Live, 0);

    Shape brakeLights;
    mirroredBox(brakeLights, {0.3F, 0.58F, -2.11F}, {0.82F, 0.8F, -2.05F}, rgb(0xFF4030));
    m3g::Appearance& glowing = makeAppearance(heap);
    add(body, brakeLights, glowing, Lighting::None, kBrakeLights).rendered = false;
    add(body, flames(), glowing, Lighting::None, kFlames).rendered = false;

    // The front pair first.
    for (int i = 0; i < 4; ++i) {
        add(car, wheel(), lit, Lighting::Live, kFirstWheel + i).translation = {i % 2 == 0 ? 0.92F : -0.92F,
                                                                               kWheelRadius, i < 2 ? 1.28F : -1.25F};
    }
    return car;
}

}  // namespace softkey::racer
