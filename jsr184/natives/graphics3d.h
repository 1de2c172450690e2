#pragma once

#include "jsr184/natives/binder.h"
#include "jsr184/render/renderer.h"
#include "midp/graphics/native_image.h"

namespace softkey::m3g {

// A phone's javax.microedition.m3g.Graphics3D: a renderer, and the MIDP image or Image2D that it is bound to.
class Graphics3D : public vm::Native<Graphics3D> {
public:
    static constexpr const char* kTypeName = "m3g.Graphics3D";

    void bind(Vm& vm, Ref object, bool withDepth, int32_t withHints);
    void release(Vm& vm);

    // Calls `record(Frame&, Work&)`, and sees that what it records reaches the target. True if that needs `catchUp`.
    template <class Record>
    bool draw(Vm& vm, Record record) {
        if (!catchUp(vm) || !readyToDraw(vm)) return false;
        Meter meter(vm);
        // Also when `record` fails half way, as a World's rendering can after its clearing.
        deferToTarget();
        record(*frame_.get(), meter);
        drawsInFrame_ += meter.draws;
        hasDrawn_ = true;
        return frame_.get()->hasBacklog();
    }
    // Draws what the throttle now allows of the frame's backlog. If some is left, it parks the thread and gives false.
    bool catchUp(Vm& vm);

    void trace(Tracer& tracer) override;
    const char* peerClass() const override { return "javax/microedition/m3g/Graphics3D"; }
    // An Image2D is left alone: a game that uses its target as a texture would see the drawing arrive early.
    void beforeCheckpoint(Vm& /*vm*/) override {
        if (image_) resolve();
    }
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    Renderer renderer;
    Ref target = vm::kNull;
    bool hasDepth = true;
    int32_t hints = 0;
    uint64_t frames = 0;

private:
    // The target's surface shares the frame, yet a checkpoint needs a frame of its own.
    class OwnFrame {
    public:
        OwnFrame() = default;
        OwnFrame(const OwnFrame& other) : frame_(other.frame_ ? std::make_shared<Frame>(*other.frame_) : nullptr) {}
        OwnFrame& operator=(const OwnFrame&) = delete;

        const std::shared_ptr<Frame>& get() const { return frame_; }
        void reset(std::shared_ptr<Frame> frame) { frame_ = std::move(frame); }

    private:
        std::shared_ptr<Frame> frame_;
    };

    bool readyToDraw(Vm& vm) const;
    void deferToTarget();
    void resolve();

    OwnFrame frame_;
    midp::NativeImage* image_ = nullptr;
    Image2D* image2d_ = nullptr;
    bool hasDrawn_ = false;
    uint64_t drawsInFrame_ = 0;
};

}  // namespace softkey::m3g
