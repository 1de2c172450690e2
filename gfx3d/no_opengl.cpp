#include "gfx3d/gpu.h"

namespace softkey::gfx3d {

std::shared_ptr<Gpu> Gpu::shared() {
    throw GpuError("this build of Softkey has no OpenGL");
}

}  // namespace softkey::gfx3d
