#pragma once

#include <optional>

#include "midp/graphics/pixel_view.h"

namespace softkey::nokia {

using midp::PixelView;
using midp::Transform;

// One of the pixel formats of Nokia's DirectGraphics.
class PixelFormat {
public:
    // Gives nothing for a number that is not a TYPE_ constant.
    static std::optional<PixelFormat> numbered(int type);

    int bits() const { return bits_; }
    // The width of the array elements that hold it.
    int elementBits() const { return std::max(bits_, 8); }

    Pixel unpack(uint32_t value) const;
    uint32_t pack(Pixel pixel) const;
    // A transparency mask has the same layout as the pixels, and its values are plain levels.
    uint32_t unpackMask(uint32_t value) const;
    uint32_t packMask(uint32_t alpha) const;

    // Where a pixel lies in its array.
    struct Place {
        Coordinate element;
        int shift;
    };
    // A layout gives the guest's offset, scan length and size, all in pixels; its base is not used. It must fit.
    Place placeOf(const PixelView& layout, Coordinate x, Coordinate y) const;
    // Whether all pixels of the layout lie in an array of this many elements.
    bool fits(const PixelView& layout, size_t elements) const;

    template <class Element>
    uint32_t read(std::span<const Element> array, Place place) const {
        return array[place.element] >> place.shift & mask();
    }
    template <class Element>
    void write(std::span<Element> array, Place place, uint32_t value) const {
        array[place.element] = (array[place.element] & ~(mask() << place.shift)) | value << place.shift;
    }

private:
    constexpr PixelFormat(int type, int bits, int alphaBits, int redBits, int greenBits, int blueBits)
        : type_(type), bits_(bits), alpha_(alphaBits), red_(redBits), green_(greenBits), blue_(blueBits) {}

    uint32_t mask() const { return ~uint32_t{0} >> (32 - bits_); }
    bool isGrey() const { return red_ == 0; }
    bool isVertical() const { return type_ < 0; }

    int type_;
    int bits_;
    int alpha_;
    int red_;
    int green_;
    int blue_;
};

}  // namespace softkey::nokia
