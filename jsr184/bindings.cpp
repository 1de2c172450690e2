#include "jsr184/bindings.h"

#include "jsr184/natives/natives.h"

namespace softkey::m3g {

void bindM3g(vm::NativeTable& natives) {
    bindAnimation(natives);
    bindAppearance(natives);
    bindGeometry(natives);
    bindGraphics3D(natives);
    bindLoader(natives);
    bindNodes(natives);
    bindTransforms(natives);
}

}  // namespace softkey::m3g
