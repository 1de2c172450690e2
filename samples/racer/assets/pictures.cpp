#include "samples/racer/assets/pictures.h"

#include <functional>

#include "samples/racer/assets/lettering.h"

namespace softkey::racer {
namespace {

// `colorAt` is given the centre of each pixel.
Bitmap paint(int width, int height, const std::function<Vec4(Vec2)>& colorAt) {
    Bitmap bitmap;
    bitmap.width = width;
    bitmap.height = height;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::uvec4 color(glm::clamp(colorAt(Vec2(x, y) + 0.5F), 0.0F, 1.0F) * 255.0F + 0.5F);
            bitmap.pixels.push_back(color.a << 24 | color.r << 16 | color.g << 8 | color.b);
        }
    }
    return bitmap;
}

Vec4 opaque(Vec3 color) {
    return {color, 1};
}

float grain(Vec2 pixel, int seed) {
    return hashed(int(pixel.x), int(pixel.y), seed) - 0.5F;
}

// How much of a pixel is inside an edge that is this many pixels away.
float coverage(float pixelsInside) {
    return glm::clamp(pixelsInside + 0.5F, 0.0F, 1.0F);
}

}  // namespace

Bitmap asphaltTexture() {
    return paint(256, 128, [](Vec2 pixel) {
        const float fromCentre = std::abs(pixel.x - 128);
        const float tyreMarks = 0.05F * cosine(fromCentre / 64 * kTurn);
        const float shade = 1 + 0.16F * grain(pixel, 1) + 0.2F * (noise(pixel / 32.0F, 4, 2) - 0.5F) + tyreMarks;
        const float edgeLine = coverage(2.5F - std::abs(fromCentre - 121));
        const float dash = pixel.y < 52 ? coverage(1.8F - fromCentre) : 0;
        return opaque(glm::mix(rgb(0x585C66) * shade, rgb(0xF0F0EA), std::max(edgeLine, dash)));
    });
}

Bitmap grassTexture() {
    return paint(128, 128, [](Vec2 pixel) {
        return opaque(glm::mix(rgb(0x58A83A), rgb(0x8FCB4E), noise(pixel / 16.0F, 8, 3)) *
                      (1 + 0.16F * grain(pixel, 4)));
    });
}

Bitmap chequerTexture() {
    return paint(32, 32,
                 [](Vec2 pixel) { return opaque(rgb((pixel.x < 16) == (pixel.y < 16) ? 0xF4F4F4 : 0x1C1C22)); });
}

Bitmap crowdTexture() {
    return paint(128, 64, [](Vec2 pixel) {
        constexpr uint32_t kShirts[] = {0xE8402E, 0xFFD23C, 0x2E86E8, 0xFFFFFF, 0x34B860, 0xFF8A2A, 0x9A5CE0, 0x30343E};
        constexpr uint32_t kSkins[] = {0xF2C8A0, 0xC68E5C, 0x7A5232};
        const Vec2 seat = glm::floor(pixel / Vec2(4, 8));
        const Vec2 inSeat = pixel - seat * Vec2(4, 8);
        const float who = grain(seat, 5) + 0.5F;
        if (inSeat.y > 3 && inSeat.y < 7 && inSeat.x < 3) return opaque(rgb(kShirts[int(who * 8)]));
        if (inSeat.y > 1 && inSeat.y < 3 && inSeat.x < 2) return opaque(rgb(kSkins[int(who * 30) % 3]));
        return opaque(rgb(0x48506A));
    });
}

// The horizon is at the foot, and it wraps from left to right.
Bitmap skyTexture() {
    return paint(256, 128, [](Vec2 pixel) {
        const float height = 1 - pixel.y / 128;
        const Vec3 blue = glm::mix(rgb(0x62B0F0), rgb(0x1C5FD0), height);
        const Vec3 clear = glm::mix(rgb(kHaze), blue, glm::smoothstep(0.02F, 0.4F, height));
        const auto density = [](Vec2 at) { return noise(at / Vec2(256 / 5.0F, 17), 5, 11); };
        const float band = glm::smoothstep(0.1F, 0.25F, height) * (1 - glm::smoothstep(0.65F, 0.95F, height));
        const float cloud = glm::smoothstep(0.56F, 0.68F, density(pixel) - 0.3F * (1 - band));
        const float underside = glm::clamp(6 * (density(pixel - Vec2(0, 2)) - density(pixel)), 0.0F, 1.0F);
        return opaque(glm::mix(clear, glm::mix(kWhite, rgb(0xC4D6EE), underside), cloud));
    });
}

Bitmap shadowTexture() {
    return paint(32, 32, [](Vec2 pixel) {
        const float outside = glm::length(glm::max(glm::abs(pixel - 16.0F) - 9.0F, 0.0F));
        return Vec4(0.02F, 0.03F, 0.08F, 0.62F * (1 - glm::smoothstep(2.0F, 6.5F, outside)));
    });
}

Bitmap chevronTexture() {
    return paint(32, 32, [](Vec2 pixel) {
        const float across = std::fmod(pixel.x + std::abs(pixel.y - 16) * 0.6F, 32.0F);
        return opaque(glm::mix(rgb(0xE02A26), kWhite, coverage(7 - std::abs(across - 16))));
    });
}

Bitmap signTexture(std::string_view text, Vec3 ink, Vec3 paper) {
    return paint(256, 64, [=](Vec2 pixel) {
        const float width = float(text.size()) * kLetterAdvance - 1;
        const float unit = std::min(8.5F, 216 / width);
        const float distance = distanceToText(text, (pixel - Vec2(128, 32)) / unit + Vec2(width / 2, 2));
        const float border = coverage(std::abs(pixel.y - 32) - 29);
        return opaque(glm::mix(paper, ink, std::max(border, coverage((0.4F - distance) * unit))));
    });
}

Bitmap titlePicture(std::string_view text, float unit, bool spaced, Vec3 top, Vec3 bottom) {
    const float width = spaced ? 4 * float(text.size()) : float(text.size()) * kLetterAdvance + 1.5F;
    return paint(int(width * unit), int(6 * unit), [=](Vec2 pixel) {
        const Vec2 place = pixel / unit;
        const size_t cell = spaced ? size_t(place.x / 4) : 0;
        const float distance = spaced ? distanceToText(text.substr(cell, 1), place - Vec2(4 * cell + 1, 1))
                                      : distanceToText(text, place - Vec2(1.25F, 1));
        const Vec3 fill = glm::mix(top, bottom, glm::smoothstep(1.5F, 5.0F, place.y));
        return Vec4(glm::mix(rgb(0x101830), fill, coverage((0.42F - distance) * unit)),
                    coverage((0.74F - distance) * unit));
    });
}

Bitmap iconPicture() {
    return paint(32, 32, [](Vec2 pixel) {
        const bool dark = (int(pixel.x / 4) + int(pixel.y / 4)) % 2 == 0;
        if (pixel.y > 24) return opaque(dark ? rgb(0x101830) : kWhite);
        return opaque(glm::mix(rgb(0xE02A26), kWhite,
                               coverage((0.45F - distanceToText("GP", pixel / 4.0F - Vec2(1.5F, 1))) * 4)));
    });
}

}  // namespace softkey::racer
