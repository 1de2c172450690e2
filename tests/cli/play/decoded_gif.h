#pragma once

#include <doctest/doctest.h>
#include <gif_lib.h>

#include <string>
#include <vector>

#include "base/bitmap.h"

namespace softkey::contract {

// What a viewer shows of a GIF whose frames are laid over each other.
struct DecodedGif {
    explicit DecodedGif(const std::string& path) {
        GifFileType* const gif = DGifOpenFileName(path.c_str(), nullptr);
        REQUIRE(gif);
        REQUIRE(DGifSlurp(gif) == GIF_OK);
        Bitmap shown(gif->SWidth, gif->SHeight);
        for (int index = 0; index < gif->ImageCount; ++index) {
            GraphicsControlBlock control{};
            DGifSavedExtensionToGCB(gif, index, &control);
            const GifImageDesc& part = gif->SavedImages[index].ImageDesc;
            for (int at = 0; at < part.Width * part.Height; ++at) {
                const GifByteType number = gif->SavedImages[index].RasterBits[at];
                const GifColorType colour = part.ColorMap->Colors[number];
                if (number == control.TransparentColor) continue;
                shown.at(part.Left + at % part.Width, part.Top + at / part.Width) =
                    argb(255, colour.Red, colour.Green, colour.Blue);
            }
            frames.push_back({millis, shown});
            millis += 10 * control.DelayTime;
        }
        DGifCloseFile(gif, nullptr);
    }

    struct Frame {
        int startMillis;
        Bitmap picture;
    };

    std::vector<Frame> frames;
    int millis = 0;
};

}  // namespace softkey::contract
