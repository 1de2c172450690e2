#pragma once

#include "jsr184/bindings.h"

namespace softkey::m3g {

void bindAnimation(vm::NativeTable& natives);
void bindAppearance(vm::NativeTable& natives);
void bindGeometry(vm::NativeTable& natives);
void bindGraphics3D(vm::NativeTable& natives);
void bindLoader(vm::NativeTable& natives);
void bindNodes(vm::NativeTable& natives);
void bindTransforms(vm::NativeTable& natives);

}  // namespace softkey::m3g
