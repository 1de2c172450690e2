#pragma once

namespace softkey::gfx3d {

enum class Backend { Software, OpenGl };

}  // namespace softkey::gfx3d
