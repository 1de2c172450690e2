#include "jsr184/natives/graphics3d.h"

#include <fmt/core.h>

#include "base/archive/archive.h"
#include "gfx3d/phone_backends.h"
#include "jsr184/bindings.h"
#include "midp/graphics/native_graphics.h"
#include "midp/handset/handset.h"
#include "vm/native/links.h"

namespace softkey::m3g {
namespace {

// ANTIALIAS, DITHER, TRUE_COLOR and OVERWRITE. None changes the picture: games ask for antialiasing that phones never
// gave them, and some draw under a target that they said could be overwritten.
constexpr int32_t kAllHints = 2 | 4 | 8 | 16;
constexpr Time kReleaseCost = std::chrono::microseconds(300);
constexpr Time kBacklogPause = std::chrono::milliseconds(5);

bool canBeTarget(const Image2D& image) {
    return image.isMutable && image.format >= Image2D::Format::Rgb;
}

}  // namespace

void Graphics3D::bind(Vm& vm, Ref object, bool withDepth, int32_t withHints) {
    if (object == vm::kNull) throw vm::NullPointerError();
    requireState(target == vm::kNull, "a target is already bound");
    require((withHints & ~kAllHints) == 0, "no such hint");
    auto* graphics = dynamic_cast<midp::NativeGraphics*>(vm.attachedTo(object));
    auto* image2d = dynamic_cast<Image2D*>(vm.attachedTo(object));
    Frame::Format format{.hasDepth = withDepth};
    if (graphics) {
        format.area = graphics->clip;
    } else if (image2d && canBeTarget(*image2d)) {
        format.area = image2d->bitmap->bounds();
        format.hasAlpha = image2d->hasAlpha();
    } else {
        throw vm::IllegalArgumentError("the target is neither a Graphics nor a mutable RGB or RGBA Image2D");
    }
    require(std::max(format.area.width, format.area.height) <= kMaxViewportSide,
            "the target's sides may be 2048 at most");

    if (frame_.get()) {
        frame_.get()->restart(format);
    } else {
        frame_.reset(std::make_shared<Frame>(gfx3d::startBackends(vm, "m3g").shared_from_this(), format));
    }
    target = object;
    image_ = graphics ? graphics->target : nullptr;
    image2d_ = image2d;
    if (image2d) image2d->changed = true;
    hasDepth = withDepth;
    hints = withHints;
    renderer.origin = graphics ? graphics->offset() : Point{};
    renderer.viewport = format.area - renderer.origin;
    hasDrawn_ = false;
    drawsInFrame_ = 0;
}

void Graphics3D::release(Vm& vm) {
    if (target == vm::kNull || !catchUp(vm)) return;
    const Rect area = frame_.get()->format().area;
    if (hasDrawn_) {
        ++frames;
        vm.charge(kReleaseCost);
        chargeForCopying(vm, area.area());
    }
    if (vm.environment().traces("m3g")) {
        vm.log(vm::LogLevel::Trace, "m3g",
               fmt::format("{} draws on {}x{} at {},{}", drawsInFrame_, area.width, area.height, area.x, area.y));
    }
    target = vm::kNull;
    resolve();
    frame_.get()->restart({});
    gfx3d::logBackendProblem(vm, "m3g");
    image_ = nullptr;
    image2d_ = nullptr;
}

bool Graphics3D::catchUp(Vm& vm) {
    if (target == vm::kNull) return true;
    Frame& frame = *frame_.get();
    frame.throttle.earnUntil(vm.now());
    if (frame.hasBacklog()) {
        deferToTarget();
        frame.admitBacklog();
        resolve();
    }
    if (frame.isDue()) resolve();
    if (!frame.hasBacklog()) return true;
    vm.park("m3g backlog", vm.now() + kBacklogPause);
    return false;
}

bool Graphics3D::readyToDraw(Vm& vm) const {
    if (target != vm::kNull) return true;
    requireState(vm.service<midp::Handset>().quirks.m3gIgnoreUnbound, "no target is bound");
    return false;
}

void Graphics3D::deferToTarget() {
    if (!image_) return;
    if (hasDrawn_ && image_->surface.interruptedDeferred()) {
        frame_.get()->throttle.spend(Throttle::kPerRoundTrip +
                                     Throttle::kPerPixel * frame_.get()->format().area.area());
    }
    image_->surface.defer(frame_.get());
}

void Graphics3D::resolve() {
    if (image_) {
        image_->surface.settle();
        // The surface drops what was deferred if it is assigned to.
        frame_.get()->resolve(image_->surface);
    }
    if (image2d_ && frame_.get()->hasPendingCommands()) frame_.get()->resolve(image2d_->edit());
}

void Graphics3D::trace(Tracer& tracer) {
    tracer(target, image_, image2d_);
    renderer.trace(tracer);
}

void Graphics3D::serialize(Archive& archive) {
    archive("renderer", renderer);
    archive("target", target);
    archive("image", image_);
    archive("image2d", image2d_);
    archive("hasDepth", hasDepth);
    archive("hints", hints);
    archive("frames", frames);
    archive("hasDrawn", hasDrawn_);
    archive("drawsInFrame", drawsInFrame_);
    archive.group("frame", [&] {
        if (archive.isLoading() && archive.isPresent()) {
            auto& backends = vm::Links::of(archive).vm().service<gfx3d::Backends>();
            frame_.reset(std::make_shared<Frame>(backends.shared_from_this(), Frame::Format{}));
        }
        if (frame_.get()) frame_.get()->serialize(archive);
    });
    archive.require((hints & ~kAllHints) == 0, "no such hint");
    const bool hasImage = image_ || image2d_;
    archive.require(!(image_ && image2d_) && (hasImage || target == vm::kNull), "its target is not one image");
    archive.require(frame_.get() || !hasImage, "it has a target but no frame");
}

void Graphics3D::checkLinks(Archive& archive) {
    if (!image_ && !image2d_) return;
    archive.require(!image2d_ || canBeTarget(*image2d_), "its Image2D cannot be a target");
    const Rect& area = frame_.get()->format().area;
    const Rect bounds = image_ ? image_->surface.bounds() : image2d_->bitmap->bounds();
    archive.require(area == (area & bounds), "its frame leaves its target");
}

uint64_t frameCount(Vm& vm) {
    return vm.state<Graphics3D>().frames;
}

}  // namespace softkey::m3g
