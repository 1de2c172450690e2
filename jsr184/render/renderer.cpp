#include "jsr184/render/renderer.h"

#include "jsr184/render/draw_list.h"

namespace softkey::m3g {
namespace {

bool suitsTarget(const Background* background, const Frame& frame) {
    return !background || !background->image || background->image->hasAlpha() == frame.format().hasAlpha;
}

}  // namespace

void Renderer::setCamera(Camera* value, const Mat4& toWorld) {
    worldToEye = inverse(toWorld);
    camera = {value, toWorld};
}

int32_t Renderer::addLight(Light& light, const Mat4& toWorld) {
    requireWithinLimit(lights.size() < kMaxLightSlots, "Graphics3D may hold 65536 lights");
    lights.push_back({&light, toWorld});
    return static_cast<int32_t>(lights.size()) - 1;
}

void Renderer::setViewport(const Rect& value) {
    require(!value.empty(), "the viewport's size is not positive");
    require(std::max(value.width, value.height) <= kMaxViewportSide, "the viewport's sides may be 2048 at most");
    viewport = value;
}

void Renderer::setDepthRange(float near, float far) {
    require(!(near < 0 || near > 1 || far < 0 || far > 1), "the depth range is outside 0 to 1");
    depthRange = {near, far};
}

void Renderer::clear(Frame& frame, const Background* background, Work& work) const {
    require(suitsTarget(background, frame), "the background image and the target differ in format");
    DrawList list(*this, frame, work);
    if (background) {
        list.clear(*background);
    } else {
        list.clear(Background());
    }
}

void Renderer::render(Frame& frame, World& world, Work& work) {
    Camera* active = world.activeCamera;
    requireState(active != nullptr, "the World has no active camera");
    requireState(active->isWithin(world), "the active camera is not in the World");
    requireState(suitsTarget(world.background, frame), "the background image and the target differ in format");
    setCamera(active, active->transformTo(world, work).value_or(kIdentity));
    lights.clear();
    addLightsIn(world, work);
    clear(frame, world.background, work);
    render(frame, world, kIdentity, work);
}

void Renderer::addLightsIn(Node& node, Work& work) {
    if (!node.rendered) return;
    if (node.type() == ObjectType::Light) {
        addLight(static_cast<Light&>(node), node.transformTo(node.root(), work).value_or(kIdentity));
    }
    for (Node* child : node.children()) addLightsIn(*child, work);
}

void Renderer::render(Frame& frame, Node& node, const Mat4& toWorld, Work& work) const {
    require(node.type() != ObjectType::Camera && node.type() != ObjectType::Light, "a camera or light cannot be drawn");
    DrawList list(*this, frame, work);
    if (!list.startView()) return;
    if (node.rendered) list.addBranch(node, worldToEye * toWorld, 1);
    list.submit();
}

void Renderer::render(Frame& frame, VertexBuffer& vertices, const Submesh& submesh, const Mat4& toWorld, int32_t scope,
                      Work& work) const {
    DrawList list(*this, frame, work);
    if (!list.startView() || (scope & camera.node->scope) == 0) return;
    submesh.triangles->validateAgainst(vertices);
    list.addSubmeshes(vertices, Pose(vertices, work), {&submesh, 1}, worldToEye * toWorld, scope, 1);
    list.submit();
}

void Renderer::trace(Tracer& tracer) {
    tracer(camera.node);
    for (auto& light : lights) tracer(light.node);
}

}  // namespace softkey::m3g
