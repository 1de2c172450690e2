#include "midp/graphics/native_image.h"

#include "base/archive/archive.h"
#include "midp/codecs/image_codec.h"
#include "vm/vm.h"

namespace softkey::midp {

int scaleForImage(vm::Vm& vm, Coordinate pixels) {
    // Layers do not count toward the guest's limit, so a game that holds very many pixels gets no more of them.
    constexpr uint64_t kMaxLayerBytes = uint64_t{512} << 20;
    const int scale = vm.service<RenderScale>().factor;
    return (vm.nativeHeap().bytes() + pixels * sizeof(Pixel)) * scale * scale <= kMaxLayerBytes ? scale : 1;
}

void NativeImage::serialize(Archive& archive) {
    archive("surface", surface);
    archive("kind", kind, Kind::Immutable, Kind::Screen);
    archive.require(!surface.bounds().empty() && surface.bounds().area() <= kMaxImagePixels, "no image has that size");
}

void NativeImage::afterLoading(vm::Vm& vm) {
    if (kind == Kind::Screen) surface.setScale(vm.service<RenderScale>().factor);
    if (kind == Kind::Mutable) surface.setScale(scaleForImage(vm, surface.bounds().area()));
}

}  // namespace softkey::midp
