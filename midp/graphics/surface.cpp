#include "midp/graphics/surface.h"

#include "base/archive/pictures.h"

namespace softkey::midp {

Surface::Surface(int width, int height, Pixel colour, int scale)
    : content_{Shared<Bitmap>(Bitmap(width, height, colour)), std::nullopt, scale, opacityOf({&colour, 1})} {}

Surface::Surface(Bitmap bitmap, int scale) : content_{Shared<Bitmap>(std::move(bitmap)), std::nullopt, scale} {
    content_.opacity = opacityOf(content_.pixels->pixels);
}

Surface& Surface::operator=(const Surface& other) {
    if (this == &other) return *this;
    const uint64_t revision = content_.revision;
    content_ = other.settled();
    content_.revision = std::max(revision, content_.revision) + 1;
    deferred_.reset();
    return *this;
}

Bitmap* Surface::editLayer() {
    if (content_.scale == 1) return nullptr;
    settle();
    ++content_.revision;
    if (!content_.layer) content_.layer.emplace(magnified(*content_.pixels, content_.scale));
    return &content_.layer->edit();
}

Bitmap Surface::scaledPicture() const {
    return layer() ? *layer() : magnified(pixels(), scale());
}

void Surface::defer(std::shared_ptr<DeferredDrawing> drawing) {
    if (drawing != deferred_) settle();
    deferred_ = std::move(drawing);
    content_.interrupted = false;
}

void Surface::serialize(Archive& archive) {
    settle();
    archive("bitmap", content_.pixels);
    archive("opacity", content_.opacity, Opacity::Opaque, Opacity::Blended);
    archive("revision", content_.revision);
    archive("interrupted", content_.interrupted);
}

void Surface::resolveDeferred() const {
    const bool interrupted = content_.interrupted;
    // defer() is not const, so neither is a surface that gets here.
    std::exchange(deferred_, nullptr)->resolve(const_cast<Surface&>(*this));
    content_.interrupted = interrupted;
}

}  // namespace softkey::midp
