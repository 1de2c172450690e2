#include "midp/lcdui/screen_layers.h"

#include "midp/graphics/native_image.h"
#include "midp/lcdui/screen_state.h"
#include "vm/vm.h"

namespace softkey::midp {
namespace {

std::vector<NativeImage*> allImages(vm::Vm& vm) {
    std::vector<NativeImage*> images;
    for (uint32_t handle = 0; handle < vm.nativeHeap().handleLimit(); ++handle) {
        vm::NativeObject* const object = vm.nativeHeap().find(handle);
        if (object && &object->nativeType() == &NativeImage::kNativeType)
            images.push_back(static_cast<NativeImage*>(object));
    }
    return images;
}

class LayersAside {
public:
    LayersAside() = default;
    LayersAside(const LayersAside&) = delete;
    LayersAside& operator=(const LayersAside&) = delete;
    ~LayersAside() {
        for (const auto& [surface, whole] : taken_) *surface = whole;
    }

    void takeFrom(Surface& surface) {
        if (!surface.layer()) return;
        taken_.emplace_back(&surface, surface);
        surface.setScale(surface.scale());
    }

private:
    std::vector<std::pair<Surface*, Surface>> taken_;
};

}  // namespace

void setRenderScale(vm::Vm& vm, int factor) {
    vm.service<RenderScale>().factor = factor;
    for (NativeImage* image : allImages(vm)) {
        if (image->surface.scale() != factor) image->afterLoading(vm);
    }
}

void withoutLayers(vm::Vm& vm, const std::function<void()>& action) {
    LayersAside aside;
    if (vm.service<RenderScale>().factor > 1) {
        for (NativeImage* image : allImages(vm)) aside.takeFrom(image->surface);
        if (std::optional<Surface>& picture = vm.state<ScreenState>().picture) aside.takeFrom(*picture);
    }
    action();
}

}  // namespace softkey::midp
