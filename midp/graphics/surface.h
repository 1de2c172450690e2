#pragma once

#include <memory>
#include <optional>

#include "base/bitmap.h"
#include "base/shared.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

class Surface;

// The N of the Nx layers. The host provides it with vm.provide; natives read vm.service<RenderScale>().
struct RenderScale {
    static constexpr int kMax = 8;
    int factor = 1;
};

// Drawing that belongs on a surface but is still held elsewhere, such as on the GPU.
class DeferredDrawing {
public:
    virtual ~DeferredDrawing() = default;
    // Writes it into the surface, through edit() and editLayer(). The surface has already let go of this object.
    virtual void resolve(Surface& surface) = 0;
};

// What everything is drawn on. Its 1x pixels are all that the guest and the hashes see. It may also have an Nx layer,
// which receives the same operations and feeds only the window and screenshots. The layer comes into being when
// something is drawn that has finer detail than 1x: 3D, text, or another surface's layer.
//
// A copy is cheap: it shares the pixels until either side is edited. Copying resolves deferred drawing.
class Surface {
public:
    Surface() = default;
    Surface(int width, int height, Pixel colour, int scale = 1);
    explicit Surface(Bitmap bitmap, int scale = 1);
    Surface(const Surface& other) : content_(other.settled()) {}
    Surface& operator=(const Surface& other);
    ~Surface() = default;

    int width() const { return content_.pixels->width; }
    int height() const { return content_.pixels->height; }
    Rect bounds() const { return content_.pixels->bounds(); }
    // The layer's factor, whether or not there is a layer yet. At 1 there never is one.
    int scale() const { return content_.scale; }

    // Whoever edits an Opaque surface keeps every alpha at 255, or calls allow().
    Opacity opacity() const { return content_.opacity; }
    void allow(Opacity opacity) { content_.opacity = std::max(content_.opacity, opacity); }

    // These resolve deferred drawing first. What they return is good until the surface is next copied or edited.
    const Bitmap& pixels() const {
        use();
        return *content_.pixels;
    }
    // Null if there is no layer.
    const Bitmap* layer() const { return settled().layer ? &**content_.layer : nullptr; }
    // The caller makes the same change to the layer, if there is one.
    Bitmap& edit() {
        use();
        ++content_.revision;
        return content_.pixels.edit();
    }
    // Makes the layer from the 1x pixels if there is none, so call it before changing those. Null at scale 1.
    Bitmap* editLayer();
    // The picture at scale(), for the window and screenshots.
    Bitmap scaledPicture() const;

    // Grows with every edit, so that a copy held elsewhere can tell whether it is stale. A restore takes it back.
    uint64_t revision() const { return content_.revision; }
    // Puts off some drawing until the pixels are next looked at, first resolving any other that was put off.
    // A surface that is destroyed or assigned to drops it unresolved.
    void defer(std::shared_ptr<DeferredDrawing> drawing);
    void settle() const {
        if (deferred_) resolveDeferred();
    }
    // Whether pixels() or edit() was called since defer(). A checkpoint does not change the answer.
    bool interruptedDeferred() const { return content_.interrupted; }

    // A state holds only the 1x pixels, so a loaded surface has scale 1 until its owner gives it another.
    void serialize(Archive& archive);
    void setScale(int scale) {
        content_.layer.reset();
        content_.scale = scale;
    }

private:
    struct Content {
        Shared<Bitmap> pixels;
        std::optional<Shared<Bitmap>> layer;
        int scale = 1;
        Opacity opacity = Opacity::Opaque;
        uint64_t revision = 0;
        mutable bool interrupted = false;
    };

    void use() const {
        settle();
        content_.interrupted = true;
    }

    const Content& settled() const {
        settle();
        return content_;
    }
    void resolveDeferred() const;

    Content content_;
    mutable std::shared_ptr<DeferredDrawing> deferred_;
};

}  // namespace softkey::midp
