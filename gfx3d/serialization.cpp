#include "gfx3d/serialization.h"

namespace softkey::gfx3d {
namespace {

// The rasteriser counts places on the screen and on a texture in fractions of a pixel, with 32 bits.
constexpr int kLargestViewportSide = 2048;
constexpr int kLargestPictureSide = 8192;
constexpr float kLargestExponent = 128;

// Calls `body` with the content of a holder, which is a new one when loading.
template <class T, class Body>
void withContent(Archive& archive, Shared<T>& holder, const Body& body) {
    body(archive.isLoading() ? holder.edit() : const_cast<T&>(*holder));
}

template <class T, class Body>
void withContent(Archive& archive, std::shared_ptr<const T>& holder, const Body& body) {
    if (archive.isLoading()) holder = std::make_shared<T>();
    body(const_cast<T&>(*holder));
}

// Whether there is something under this tag. `exists` says so when saving.
bool hasField(Archive& archive, const char* tag, bool exists) {
    if (archive.isLoading()) archive.group(tag, [&] { exists = archive.isPresent(); });
    return exists;
}

template <class T, class Body>
void optionalField(Archive& archive, const char* tag, std::optional<T>& field, const Body& body) {
    if (!hasField(archive, tag, field.has_value())) return;
    T& value = field ? *field : field.emplace(T{});
    archive.group(tag, [&] { body(value); });
}

}  // namespace

void serializeWithin(Archive& archive, const char* tag, float& field, float least, float most) {
    archive.group(tag, [&] {
        archive.value(field);
        archive.require(!(field < least || field > most), "it is out of range");
    });
}

void serialize(Archive& archive, Compositing& compositing) {
    archive("blending", compositing.blending, Compositing::Blending::Alpha, Compositing::Blending::Subtract);
    serializeWithin(archive, "alphaThreshold", compositing.alphaThreshold, 0, 1);
    archive("depthOffsetFactor", compositing.depthOffsetFactor);
    archive("depthOffsetUnits", compositing.depthOffsetUnits);
    archive("testsDepth", compositing.testsDepth);
    archive("writesDepth", compositing.writesDepth);
    archive("writesColour", compositing.writesColor);
    archive("writesAlpha", compositing.writesAlpha);
}

void serialize(Archive& archive, Polygons& polygons) {
    archive("culling", polygons.culling, Polygons::Culling::Back, Polygons::Culling::None);
    archive("shading", polygons.shading, Polygons::Shading::Flat, Polygons::Shading::Smooth);
    archive("winding", polygons.winding, Polygons::Winding::CounterClockwise, Polygons::Winding::Clockwise);
    archive("twoSidedLighting", polygons.twoSidedLighting);
    archive("localCameraLighting", polygons.localCameraLighting);
    archive("perspectiveCorrection", polygons.perspectiveCorrection);
}

void serialize(Archive& archive, Texturing& texturing) {
    archive("function", texturing.function, Texturing::Function::Add, Texturing::Function::Replace);
    archive("blendColour", texturing.blendColor);
    archive("levelFilter", texturing.levelFilter, Texturing::Filter::BaseLevel, Texturing::Filter::Nearest);
    archive("imageFilter", texturing.imageFilter, Texturing::Filter::Linear, Texturing::Filter::Nearest);
    archive("wrapS", texturing.wrapS, Texturing::Wrap::Clamp, Texturing::Wrap::Repeat);
    archive("wrapT", texturing.wrapT, Texturing::Wrap::Clamp, Texturing::Wrap::Repeat);
}

void serialize(Archive& archive, Fogging& fog) {
    archive("mode", fog.mode, Fogging::Mode::Exponential, Fogging::Mode::Linear);
    serializeWithin(archive, "density", fog.density, 0, std::numeric_limits<float>::infinity());
    archive("near", fog.near);
    archive("far", fog.far);
    archive("colour", fog.color);
}

void CommandSerializer::operator()(Command& command) {
    if (hasField(archive_, "clear", std::holds_alternative<ClearCommand>(command))) {
        if (archive_.isLoading()) command = ClearCommand{};
        archive_.group("clear", [&] { clear(std::get<ClearCommand>(command)); });
    } else {
        if (archive_.isLoading()) command = DrawCommand{};
        archive_.group("draw", [&] { draw(std::get<DrawCommand>(command)); });
    }
}

template <class Holder, class Content>
void CommandSerializer::pooled(const char* tag, Pool<Holder>& pool, Holder& holder, const Content& content) {
    archive_.group(tag, [&] {
        const size_t next = pool.items.size();
        size_t number = archive_.isLoading() ? next : pool.numbers.emplace(&*holder, next).first->second;
        archive_("number", number, 0, next);
        if (number == next) {
            withContent(archive_, holder, content);
            pool.items.push_back(holder);
        } else {
            holder = pool.items[number];
        }
    });
}

void CommandSerializer::scissor(Rect& scissor) {
    archive_("scissor", scissor);
    archive_.require(!scissor.empty() && bounds_.contains(scissor), "its scissor leaves the frame");
}

void CommandSerializer::clear(ClearCommand& clear) {
    scissor(clear.scissor);
    archive_("colour", clear.color);
    archive_("depth", clear.depth);
}

void CommandSerializer::draw(DrawCommand& draw) {
    scissor(draw.scissor);
    archive_("viewport", draw.viewport);
    archive_.require(draw.viewport.contains(draw.scissor) &&
                         std::max(draw.viewport.width, draw.viewport.height) <= kLargestViewportSide,
                     "its viewport does not fit its scissor");
    serializeWithin(archive_, "nearDepth", draw.depthRange[0], 0, 1);
    serializeWithin(archive_, "farDepth", draw.depthRange[1], 0, 1);
    triangles(draw);

    constexpr std::array<const char*, Attribute::kRoleCount> kAttributeTags{"positions", "normals", "colours",
                                                                            "texCoords0", "texCoords1"};
    for (size_t role = 0; role < kAttributeTags.size(); ++role) {
        archive_.group(kAttributeTags[role], [&] { attribute(draw.attributes[role], draw.highestIndex); });
    }
    archive_.require(draw.attributes[Attribute::kPosition].present(), "it has no positions");

    archive_("toEye", draw.toEye);
    archive_("toClip", draw.toClip);
    archive_("colour", draw.color);
    archive_("polygons", draw.polygons);
    archive_("compositing", draw.compositing);
    optionalField(archive_, "fog", draw.fog, [&](Fogging& each) { serialize(archive_, each); });
    optionalField(archive_, "lighting", draw.lighting, [&](DrawCommand::Lighting& each) { lighting(each); });
    constexpr std::array<const char*, kTextureUnits> kTextureTags{"texture0", "texture1"};
    for (size_t unit = 0; unit < kTextureTags.size(); ++unit) {
        optionalField(archive_, kTextureTags[unit], draw.textures[unit], [&](auto& each) { texture(each); });
    }
}

void CommandSerializer::triangles(DrawCommand& draw) {
    pooled("triangles", indices_, draw.triangles, [&](TriangleIndices& indices) { archive_("indices", indices); });
    archive_("firstIndex", draw.firstIndex);
    archive_("indexCount", draw.indexCount);
    archive_.require(draw.indexCount > 0 && draw.indexCount % 3 == 0 &&
                         uint64_t{draw.firstIndex} + draw.indexCount <= draw.triangles->size(),
                     "it draws triangles that it does not have");
    if (!archive_.isLoading()) return;
    const auto [lowest, highest] = std::ranges::minmax(draw.indices());
    draw.lowestIndex = lowest;
    draw.highestIndex = highest;
}

void CommandSerializer::attribute(Attribute& attribute, int32_t highestIndex) {
    const auto values = [&](auto& content) { archive_.bulk("values", content); };
    int64_t count = 0;
    if (hasField(archive_, "shorts", attribute.stored.has_value())) {
        Shared<VertexValues>& stored = attribute.stored ? *attribute.stored : attribute.stored.emplace();
        pooled("shorts", stored_, stored, values);
        count = std::ssize(*stored);
    } else if (hasField(archive_, "floats", attribute.computed != nullptr)) {
        pooled("floats", computed_, attribute.computed, values);
        count = std::ssize(*attribute.computed);
    }
    archive_.require(!attribute.present() || highestIndex < count, "an index is beyond its end");
}

void CommandSerializer::lighting(DrawCommand::Lighting& lighting) {
    pooled("lights", lights_, lighting.lights, [&](LightSet& set) {
        archive_("ambient", set.ambient);
        archive_.list("sources", set.sources, [&](LightSet::Source& source) {
            archive_("position", source.position);
            archive_("colour", source.color);
            archive_("attenuation", source.attenuation);
            archive_("spotDirection", source.spotDirection);
            serializeWithin(archive_, "spotExponent", source.spotExponent, 0, kLargestExponent);
            archive_("spotCutoff", source.spotCutoff);
        });
        archive_.require(set.sources.size() <= kMaxLights, "there are too many");
    });
    archive_("normalToEye", lighting.normalToEye);
    archive_("ambient", lighting.ambient);
    archive_("emissive", lighting.emissive);
    archive_("specular", lighting.specular);
    serializeWithin(archive_, "shininess", lighting.shininess, 0, kLargestExponent);
    archive_("tracksColour", lighting.tracksColor);
}

void CommandSerializer::texture(DrawCommand::Texture& texture) {
    pooled("bitmap", bitmaps_, texture.bitmap, [&](Bitmap& bitmap) {
        archive_.value(bitmap);
        archive_.require(!bitmap.pixels.empty() && std::max(bitmap.width, bitmap.height) <= kLargestPictureSide,
                         "no texture has that size");
    });
    archive_("hasColour", texture.hasColor);
    archive_("hasAlpha", texture.hasAlpha);
    archive_("matrix", texture.matrix);
    serialize(archive_, texture.settings);
    if (!archive_.isLoading() || texture.settings.levelFilter == Texturing::Filter::BaseLevel) return;
    auto& mipmaps = mipmaps_[&*texture.bitmap];
    if (!mipmaps) mipmaps = std::make_shared<const Mipmaps>(mipmapsOf(*texture.bitmap));
    texture.mipmaps = mipmaps;
}

}  // namespace softkey::gfx3d
