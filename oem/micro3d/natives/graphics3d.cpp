#include "oem/micro3d/natives/graphics3d.h"

#include "gfx3d/phone_backends.h"
#include "midp/graphics/native_graphics.h"
#include "oem/micro3d/bindings.h"
#include "oem/micro3d/render/renderer.h"
#include "vm/native/links.h"
#include "vm/native/native_table.h"

namespace softkey::micro3d {
namespace {

using vm::Ref;
using vm::Vm;

constexpr Time kReleaseCost = std::chrono::microseconds(100);

// One native's use of a bound Graphics3D. It charges for the work when it ends, also by an exception.
class RenderCall {
public:
    RenderCall(Vm& vm, Graphics3D& graphics)
        : vm_(vm),
          graphics_(graphics),
          renderer_(graphics.frame, surfaceOf(graphics), vm.service<gfx3d::Backends>(), work_) {
        vm.nativeHeap().requireRoom(sizeof(Triangle));
    }
    RenderCall(const RenderCall&) = delete;
    RenderCall& operator=(const RenderCall&) = delete;
    ~RenderCall() {
        vm_.charge(work_.spent());
        const size_t before = graphics_.extraBytes();
        graphics_.mostTriangles = std::max(graphics_.mostTriangles, graphics_.frame.waitingCount());
        // A destructor may not throw, so what does not fit makes the next call fail.
        vm::NativeHeap& heap = vm_.nativeHeap();
        const size_t room = vm::NativeHeap::kLimit - std::min(heap.bytes(), vm::NativeHeap::kLimit);
        heap.grew(std::min(graphics_.extraBytes() - before, room));
    }

    Renderer& renderer() { return renderer_; }

    // Java writes the layout and the effect as a command list, since the API has fixed that format for good. The first
    // matrix is the view, and a list may choose from those that follow.
    Renderer& prepare(Words setup, Words matrices, int32_t x, int32_t y, std::span<const Ref> textures,
                      Texture* sphereMap) {
        renderer_.settings.view = matrixFrom(vm::slice(matrices, 0, kMatrixSize).first<kMatrixSize>());
        renderer_.viewMatrices = matrices.subspan(kMatrixSize);
        renderer_.offset = {x, y};
        renderer_.settings.sphereMap = sphereMap && !sphereMap->isDisposed() ? sphereMap : nullptr;
        work_.spend(Work::kPerWord, textures.size());
        for (const Ref peer : textures) {
            renderer_.textures.push_back(peer == vm::kNull ? nullptr : &vm::nativeOf<Texture>(vm_, peer));
        }
        renderer_.run(setup);
        return renderer_;
    }

private:
    static midp::Surface& surfaceOf(const Graphics3D& graphics) {
        if (!graphics.target) throw vm::IllegalStateError("no target is bound");
        return graphics.target->surface;
    }

    Vm& vm_;
    Graphics3D& graphics_;
    Work work_;
    Renderer renderer_;
};

void bindTarget(Vm& vm, Graphics3D& self, const midp::NativeGraphics& graphics) {
    if (self.target) throw vm::IllegalStateError("a target is already bound");
    gfx3d::startBackends(vm, "micro3d");
    self.frame = Frame(graphics.surface(), graphics.origin, graphics.clip);
    self.target = graphics.target;
}

void releaseTarget(Vm& vm, Graphics3D& self) {
    if (self.frame.hasFlushed()) {
        ++vm.state<FrameCounter>().frames;
        vm.charge(kReleaseCost);
    }
    self.target = nullptr;
    self.frame = {};
    gfx3d::logBackendProblem(vm, "micro3d");
}

void queueFigure(Vm& vm, Graphics3D& self, Words setup, Words matrices, int32_t x, int32_t y,
                 std::span<const Ref> textures, Texture* sphereMap, const Figure& figure) {
    RenderCall(vm, self).prepare(setup, matrices, x, y, textures, sphereMap).add(figure);
}

void queuePrimitives(Vm& vm, Graphics3D& self, Words setup, Words matrices, int32_t x, int32_t y,
                     std::span<const Ref> textures, Texture* sphereMap, int32_t command, int32_t count, Words positions,
                     Words normals, Words textureData, Words colors) {
    if (count == 0) throw vm::IllegalArgumentError("there must be at least one primitive");
    RenderCall(vm, self)
        .prepare(setup, matrices, x, y, textures, sphereMap)
        .add({command, count}, {positions, normals, textureData, colors});
}

void runCommands(Vm& vm, Graphics3D& self, Words setup, Words matrices, int32_t x, int32_t y,
                 std::span<const Ref> textures, Texture* sphereMap, Words commandList) {
    RenderCall(vm, self).prepare(setup, matrices, x, y, textures, sphereMap).run(commandList);
}

}  // namespace

void Graphics3D::serialize(Archive& archive) {
    archive("target", target);
    archive("frame", frame);
    archive("mostTriangles", mostTriangles, frame.waitingCount(), Frame::kMaxTriangles);
}

void FrameCounter::serialize(Archive& archive) {
    archive("frames", frames);
}

void bindGraphics3D(vm::NativeTable& natives) {
    natives.in("com/mascotcapsule/micro3d/v3/Graphics3D")
        .bind("create", [](Vm& vm, Ref self) { vm.attach(self, vm.nativeHeap().make<Graphics3D>()); })
        .bind<bindTarget>("bindTarget")
        .bind<releaseTarget>("releaseTarget")
        .bind<queueFigure>("queueFigure")
        .bind<queuePrimitives>("queuePrimitives")
        .bind<runCommands>("runCommands")
        .bind("drawQueue", [](Vm& vm, Graphics3D& self) { RenderCall(vm, self).renderer().flush(); });
}

uint64_t frameCount(vm::Vm& vm) {
    return vm.state<FrameCounter>().frames;
}

}  // namespace softkey::micro3d
