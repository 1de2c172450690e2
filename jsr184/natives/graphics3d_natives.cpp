#include "jsr184/natives/graphics3d.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene_listener.h"

namespace softkey::m3g {
namespace {

constexpr std::pair<const char*, int32_t> kReportedLimits[] = {
    {"maxLights", kMaxLights},
    {"maxViewportWidth", kMaxViewportSide},
    {"maxViewportHeight", kMaxViewportSide},
    {"maxViewportDimension", kMaxViewportSide},
    {"maxTextureDimension", kMaxTextureSide},
    {"maxSpriteCropDimension", kMaxSpriteCrop},
    {"maxTransformsPerVertex", kMaxBonesPerVertex},
    {"numTextureUnits", kTextureUnits},
};

template <class T>
T* unplace(const Renderer::Placed<T>& placed, Transform* toWorld) {
    if (toWorld) toWorld->matrix = placed.toWorld;
    return placed.node;
}

void bindDrawing(Binder<Graphics3D>& binder) {
    binder.method<&Graphics3D::bind>("bind")
        .method<&Graphics3D::release>("releaseTarget")
        .method("finish", [](Vm& vm, Graphics3D& self) { self.catchUp(vm); })
        .method("recordClear",
                [](Vm& vm, Graphics3D& self, Background* background) {
                    return self.draw(vm,
                                     [&](Frame& frame, Work& work) { self.renderer.clear(frame, background, work); });
                })
        .method("record",
                [](Vm& vm, Graphics3D& self, World& world) {
                    if (auto* listener = vm.findService<SceneListener>()) listener->nodeDrawn(world);
                    return self.draw(vm, [&](Frame& frame, Work& work) { self.renderer.render(frame, world, work); });
                })
        .method("record",
                [](Vm& vm, Graphics3D& self, Node& node, Transform* toWorld) {
                    if (auto* listener = vm.findService<SceneListener>()) listener->nodeDrawn(node);
                    return self.draw(vm, [&](Frame& frame, Work& work) {
                        self.renderer.render(frame, node, orIdentity(toWorld), work);
                    });
                })
        .method("record", [](Vm& vm, Graphics3D& self, VertexBuffer& vertices, TriangleStripArray& triangles,
                             Appearance& appearance, Transform* toWorld, int32_t scope) {
            if (auto* listener = vm.findService<SceneListener>())
                listener->submeshDrawn(vertices, {&triangles, &appearance});
            return self.draw(vm, [&](Frame& frame, Work& work) {
                self.renderer.render(frame, vertices, {&triangles, &appearance}, orIdentity(toWorld), scope, work);
            });
        });
}

void bindView(Binder<Graphics3D>& binder) {
    using Self = Graphics3D;
    binder
        .method("setViewport",
                [](Self& self, int32_t x, int32_t y, int32_t width, int32_t height) {
                    self.renderer.setViewport({x, y, width, height});
                })
        .method("getViewportX", [](Self& self) -> int32_t { return self.renderer.viewport.x; })
        .method("getViewportY", [](Self& self) -> int32_t { return self.renderer.viewport.y; })
        .method("getViewportWidth", [](Self& self) -> int32_t { return self.renderer.viewport.width; })
        .method("getViewportHeight", [](Self& self) -> int32_t { return self.renderer.viewport.height; })
        .method("setDepthRange", [](Self& self, float near, float far) { self.renderer.setDepthRange(near, far); })
        .method("getDepthRangeNear", [](Self& self) { return self.renderer.depthRange[0]; })
        .method("getDepthRangeFar", [](Self& self) { return self.renderer.depthRange[1]; })
        .method("setCamera", [](Self& self, Camera* camera,
                                Transform* toWorld) { self.renderer.setCamera(camera, orIdentity(toWorld)); })
        .method("getCamera", [](Self& self, Transform* toWorld) { return unplace(self.renderer.camera, toWorld); })
        .method("addLight", [](Self& self, Light& light,
                               Transform* toWorld) { return self.renderer.addLight(light, orIdentity(toWorld)); })
        .method("setLight",
                [](Self& self, int32_t index, Light* light, Transform* toWorld) {
                    itemAt(self.renderer.lights, index) = {light, orIdentity(toWorld)};
                })
        .method("getLight", [](Self& self, int32_t index,
                               Transform* toWorld) { return unplace(itemAt(self.renderer.lights, index), toWorld); })
        .method("getLightCount", [](Self& self) -> int32_t { return self.renderer.lights.size(); })
        .method("resetLights", [](Self& self) { self.renderer.lights.clear(); });
}

}  // namespace

void bindGraphics3D(vm::NativeTable& natives) {
    Binder<Graphics3D> binder(natives, "Graphics3D");
    binder.method("getInstance", [](Vm& vm) { return &vm.state<Graphics3D>(); })
        .getter<&Graphics3D::target>("getTarget")
        .getter<&Graphics3D::hints>("getHints")
        .getter<&Graphics3D::hasDepth>("isDepthBufferEnabled")
        .method("limitNames",
                [] {
                    std::vector<std::string> names;
                    for (const auto& [name, value] : kReportedLimits) names.emplace_back(name);
                    return names;
                })
        .method("limit", [](int32_t index) {
            const std::span limits(kReportedLimits);
            return itemAt(limits, index).second;
        });
    bindDrawing(binder);
    bindView(binder);
}

}  // namespace softkey::m3g
