#pragma once

#include "gfx3d/draw_queue.h"
#include "oem/micro3d/render/triangle.h"
#include "oem/micro3d/work.h"

namespace softkey::micro3d {

// Adds the commands that draw these triangles in this order: one for each run that has the same material.
void addBatches(gfx3d::DrawQueue& queue, std::span<const Triangle* const> triangles, const Rect& clip, Work& work);

}  // namespace softkey::micro3d
