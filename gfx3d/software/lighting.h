#pragma once

#include "gfx3d/commands.h"
#include "gfx3d/software/vertex.h"

namespace softkey::gfx3d {

// OpenGL 1.3's lighting equation, for the vertices of one draw.
class VertexLighting {
public:
    VertexLighting(const DrawCommand& draw, const DrawCommand::Lighting& lighting);

    // Replaces the colours of both sides, which hold the diffuse colour. The point is in the camera's coordinates.
    void apply(Varyings& vertex, const Vec3& point, const Vec3& normal) const;

private:
    const LightSet& lights_;
    const Mat3& normalToEye_;
    // Emitted light, and ambient light that does not follow the vertex's colour.
    Vec3 constant_;
    Vec3 trackingAmbient_;
    Vec3 specular_;
    float shininess_;
    bool localCamera_;
    bool bothSides_;
};

}  // namespace softkey::gfx3d
