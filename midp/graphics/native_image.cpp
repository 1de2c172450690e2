#include "midp/graphics/native_image.h"

#include "base/archive/archive.h"
#include "midp/codecs/image_codec.h"
#include "midp/handset/handset.h"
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
    if (kind == Kind::Screen) setScreenScale(vm);
    if (kind == Kind::Mutable) surface.setScale(scaleForImage(vm, surface.bounds().area()));
}

void NativeImage::setScreenScale(vm::Vm& vm) {
    struct FirstScreen {
        uint32_t handle = 0;
    };
    uint32_t& handle = vm.service<FirstScreen>().handle;
    const auto* first = dynamic_cast<const NativeImage*>(vm.nativeHeap().find(handle));
    if (!first || first->kind != Kind::Screen) handle = vm::NativeHeap::handleOf(*this);
    const bool isFirst = handle == vm::NativeHeap::handleOf(*this);
    surface.setScale(isFirst && isSizeOfScreen(vm) ? vm.service<RenderScale>().factor : 1);
}

bool NativeImage::isSizeOfScreen(vm::Vm& vm) const {
    return ScreenSize{surface.width(), surface.height()} == vm.service<Handset>().screen;
}

}  // namespace softkey::midp
