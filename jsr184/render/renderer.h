#pragma once

#include "jsr184/render/frame.h"
#include "jsr184/scene/mesh.h"
#include "jsr184/scene/world.h"

namespace softkey::m3g {

// The state of a Graphics3D, and its ways of drawing. They record commands in a frame, and touch no pixel.
class Renderer {
public:
    template <class T>
    struct Placed {
        T* node = nullptr;
        Mat4 toWorld = kIdentity;
    };
    static constexpr size_t kMaxLightSlots = 65536;

    void setCamera(Camera* camera, const Mat4& toWorld);
    int32_t addLight(Light& light, const Mat4& toWorld);
    // Adds the enabled lights of a branch, placed as they are under its root.
    void addLightsIn(Node& node, Work& work);
    void setViewport(const Rect& value);
    void setDepthRange(float near, float far);

    // Null stands for the default background.
    void clear(Frame& frame, const Background* background, Work& work) const;
    void render(Frame& frame, World& world, Work& work);
    void render(Frame& frame, Node& node, const Mat4& toWorld, Work& work) const;
    void render(Frame& frame, VertexBuffer& vertices, const Submesh& submesh, const Mat4& toWorld, int32_t scope,
                Work& work) const;

    void trace(Tracer& tracer);
    void serialize(Archive& archive);

    Placed<Camera> camera;
    Mat4 worldToEye = kIdentity;
    std::vector<Placed<Light>> lights;
    // The viewport is measured from `origin`, which is a point on the target.
    Rect viewport;
    Point origin;
    Vec2 depthRange{0, 1};
    // Empty between calls. Growing a new one for each would take longer than the drawing.
    mutable std::vector<DrawCommand> spareDraws;
};

}  // namespace softkey::m3g
