#pragma once

#include <functional>
#include <string_view>

#include "base/types.h"

namespace softkey::midp {

struct PixelView;

// Hears of the pictures, sounds and models that a game hands to the APIs. The host provides one as a service, with
// every member set, when it wants to know. The game cannot tell.
struct AssetListener {
    enum class File { Picture, Sound, Model };
    enum class Pixels { MadeIntoImage, Drawn };

    // The bytes need not be sound, and others may follow the file's end. The name is empty unless the game gave one.
    std::function<void(File kind, ByteView bytes, std::string_view name)> file;
    std::function<void(Pixels use, const PixelView& pixels, bool hasAlpha)> pixels;
};

}  // namespace softkey::midp
