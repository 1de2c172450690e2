#include "gfx3d/variant.h"

#include <bit>

namespace softkey::gfx3d {

Variant::Variant(const DrawCommand& draw, bool targetHasAlpha)
    : vertexColors(draw.attributes[Attribute::kColor].present()),
      lit(draw.lighting.has_value()),
      twoSided(draw.lightsBothSides()),
      flat(draw.polygons.shading == Polygons::Shading::Flat),
      alphaTest(draw.compositing.alphaThreshold > 0),
      opaque(!targetHasAlpha && draw.compositing.blending == Compositing::Blending::Replace),
      linearFog(draw.fog && draw.fog->mode == Fogging::Mode::Linear),
      exponentialFog(draw.fog && !linearFog) {
    for (int i = 0; i < kTextureUnits; ++i) {
        const auto& texture = draw.textures[i];
        if (!texture) continue;
        units[i] = {static_cast<uint8_t>(texture->settings.function), texture->hasColor, texture->hasAlpha,
                    texture->isProjective()};
    }
    // One colour all over needs no interpolation.
    if (!lit && !vertexColors) flat = true;
}

uint64_t setupOf(const DrawCommand& draw, bool targetHasAlpha) {
    uint64_t setup = 0;
    // The values of each enumeration are consecutive and at most eight, so their low bits tell them apart.
    const auto append = [&](int bits, auto... values) {
        ((setup = setup << bits | (static_cast<uint64_t>(values) & ((1U << bits) - 1))), ...);
    };
    const Variant variant(draw, targetHasAlpha);
    const Compositing& compositing = draw.compositing;
    append(1, targetHasAlpha, variant.vertexColors, variant.lit, variant.twoSided, variant.flat, variant.alphaTest,
           variant.linearFog, variant.exponentialFog, compositing.testsDepth, compositing.writesDepth,
           compositing.writesColor, compositing.writesAlpha);
    append(3, compositing.blending);
    for (const Attribute& attribute : draw.attributes) append(1, attribute.present(), attribute.stored.has_value());
    for (int i = 0; i < kTextureUnits; ++i) {
        const auto& texture = draw.textures[i];
        const Texturing settings = texture ? texture->settings : Texturing{};
        const Variant::Unit& unit = variant.units[i];
        append(3, settings.function);
        append(2, settings.levelFilter);
        append(1, settings.imageFilter, settings.wrapS, settings.wrapT, texture.has_value(), unit.hasColor,
               unit.hasAlpha, unit.projective, texture && std::has_single_bit(texture->bitmap->pixels.size()));
    }
    return setup;
}

}  // namespace softkey::gfx3d
