#pragma once

#include "base/bitmap.h"
#include "base/types.h"

namespace softkey::host {

// A viewpoint that orbits a model, of either format.
class View {
public:
    static constexpr Pixel kBackground = 0xFF404850;

    virtual ~View() = default;

    // In degrees.
    virtual void orbit(float sideways, float upwards) = 0;
    virtual void zoom(float factor) = 0;
    virtual void nextCamera() = 0;
    virtual Bitmap draw(Time time, int width, int height) = 0;
};

}  // namespace softkey::host
