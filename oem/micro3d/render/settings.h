#pragma once

#include "oem/micro3d/data/texture.h"

namespace softkey::micro3d {

// In view space x is to the right, y is down and z is away.
struct Projection {
    bool isPerspective() const { return near > 0; }

    // Pixels for one unit; in perspective, for one unit at a distance of one.
    Vec2 scale{512.0F / kOne};
    // A parallel projection has neither plane.
    float near = 0;
    float far = 0;
};

struct Light {
    // The way that it travels in view space, as a unit vector.
    Vec3 direction{0, 0, 1};
    float directional = 1;
    float ambient = 0;
};

// All are from 0 to 255.
struct Toon {
    float threshold = 0;
    float high = 0;
    float low = 0;
};

// What a FigureLayout and an Effect3D say, and what a command list can change.
struct Settings {
    // The API's ENV_ATTR_ bits.
    enum Attribute : uint32_t { kLighting = 1, kSphereMapping = 2, kToonShading = 4, kBlending = 8 };

    bool has(Attribute attribute) const { return attributes & attribute; }

    Mat4 view{1};
    Vec2 centre{0};
    Projection projection;
    uint32_t attributes = kBlending;
    Light light;
    Toon toon;
    Texture* sphereMap = nullptr;
};

}  // namespace softkey::micro3d
