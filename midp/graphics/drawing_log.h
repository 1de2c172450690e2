#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.h"
#include "midp/graphics/transform.h"

namespace softkey::midp {

// What a game has asked to have drawn on the display, or on an image of the same size, before the edges of the screen
// cut it. The host provides one as a service when it wants to know. The game cannot tell.
class DrawingLog {
public:
    enum class Kind : uint8_t { Clip, Fill, Picture };
    struct Area {
        Kind kind;
        Rect rect;

        bool operator==(const Area&) const = default;
    };
    // A count for each way that the game's "rightward" can point on the screen.
    struct ByDirection {
        int64_t across = 0;
        int64_t down = 0;
        int64_t up = 0;
    };

    void noteArea(Kind kind, const Rect& rect);
    // Games cut sprites from a sheet with the clip, so a picture counts whole only if the clip is the whole canvas.
    void notePicture(const Rect& rect, Transform transform, const Rect& clip, const Rect& canvas);

    // The first few distinct areas that are large enough to be a screen.
    std::vector<Area> areas;
    // The letters of the phone's fonts, and small pictures of differing sizes that follow each other as letters do.
    ByDirection letters;
    // The pixels of pictures, by how they were rotated.
    ByDirection pixels;

private:
    void noteLetter(const Rect& rect);

    Rect lastLetter_;
    ByDirection word_;
};

}  // namespace softkey::midp
