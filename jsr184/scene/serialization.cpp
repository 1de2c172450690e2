// How states hold the objects that are not nodes. Values go through the setters again, which know the rules. Where a
// setter changes more than its own field, it is tried on a spare object.

#include "jsr184/scene/serialization.h"

#include "jsr184/scene/animation.h"
#include "jsr184/scene/appearance.h"
#include "jsr184/scene/background.h"
#include "jsr184/scene/geometry.h"

namespace softkey::m3g {

void Object3D::serialize(Archive& archive) {
    archive("userId", userId);
    archive("userObject", userObject);
    archive("userParameters", userParameters);
    archive("tracks", tracks);
    archive.require(hasNoNull(tracks), "a track is null");
}

void Object3D::checkLinks(Archive& archive) {
    checkRules(archive, [&] {
        for (size_t i = 0; i < tracks.size(); ++i) checkTrack(*tracks[i], std::span(tracks).first(i));
    });
}

void Transformable::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("translation", translation);
    archive("orientation", orientation);
    archive("scale", scale);
    // Most have the identity, which is left out. A game can tell a negative zero from it.
    const auto bytesOf = [](const Mat4& each) { return std::as_bytes(std::span(&each, 1)); };
    if (archive.isLoading() || !std::ranges::equal(bytesOf(matrix), bytesOf(kIdentity))) archive("matrix", matrix);
    checkRules(archive, [&] { setMatrix(matrix); });
}

// ---- Animation ----

void AnimationController::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("activeStart", activeStart);
    archive("activeEnd", activeEnd);
    archive("speed", speed);
    archive("weight", weight);
    archive("referencePosition", referencePosition);
    archive("referenceWorldTime", referenceWorldTime);
    checkRules(archive, [&] {
        setActiveInterval(activeStart, activeEnd);
        setWeight(weight);
    });
}

void AnimationTrack::serialize(Archive& archive) {
    Object3D::serialize(archive);
    requiredLink(archive, "sequence", sequence);
    archive("controller", controller);
    archive("property", property, Property::Alpha, Property::Visibility);
}

void AnimationTrack::checkLinks(Archive& archive) {
    Object3D::checkLinks(archive);
    checkRules(archive, [&] { const AnimationTrack spare(*sequence, property); });
}

void KeyframeSequence::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("components", components);
    archive("interpolation", interpolation, Interpolation::Linear, Interpolation::Step);
    archive("repeat", repeat, Repeat::Constant, Repeat::Loop);
    archive("duration", duration, 0, INT32_MAX);
    archive("validFirst", validFirst);
    archive("validLast", validLast);
    Keys keys = *keys_;
    archive("times", keys.times);
    archive("values", keys.values);
    if (archive.isLoading()) keys_ = Shared(std::move(keys));
    // The order of the keys is checked, and paid for, when they are first used.
    bool validated = validated_;
    archive("validated", validated);
    checkRules(archive, [&] {
        require(checkShape(keyframeCount()) == keys_->values.size(), "the values do not fill the keyframes");
        require(std::ranges::min(keys_->times) >= 0, "a keyframe's time is negative");
        setValidRange(validFirst, validLast);
        Work unpaid;
        if (validated) validate(unpaid);
    });
}

// ---- Appearance ----

void Image2D::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("format", format, Format::Alpha, Format::Rgba);
    archive("mutable", isMutable);
    archive("changed", changed);
    archive("bitmap", bitmap);
    checkRules(archive, [&] { checkSize(width(), height()); });
}

void Background::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("colour", color);
    archive("image", image);
    archive("modeX", modeX, Mode::Border, Mode::Repeat);
    archive("modeY", modeY, Mode::Border, Mode::Repeat);
    archive("crop", crop);
    archive("clearsColour", clearsColor);
    archive("clearsDepth", clearsDepth);
    checkRules(archive, [&] { setCrop(crop); });
}

void Background::checkLinks(Archive& archive) {
    Object3D::checkLinks(archive);
    checkRules(archive, [&] { Background().setImage(image); });
}

void CompositingMode::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive.value<Compositing>(*this);
    checkRules(archive, [&] { setBlending(blending); });
}

void PolygonMode::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive.value<Polygons>(*this);
}

void Fog::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive.value<Fogging>(*this);
}

void Texture2D::serialize(Archive& archive) {
    Transformable::serialize(archive);
    archive.value<Texturing>(*this);
    requiredLink(archive, "image", image);
}

void Texture2D::checkLinks(Archive& archive) {
    Object3D::checkLinks(archive);
    checkRules(archive, [&] { setImage(*image); });
}

void Material::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("ambient", ambient, 0, kRgbMask);
    archive("diffuse", diffuse);
    archive("emissive", emissive, 0, kRgbMask);
    archive("specular", specular, 0, kRgbMask);
    archive("shininess", shininess);
    archive("tracksVertexColour", tracksVertexColor);
    // The setter refuses NaN, but animation can put it there.
    if (!std::isnan(shininess)) checkRules(archive, [&] { setShininess(shininess); });
}

void Appearance::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("layer", layer);
    archive("compositingMode", compositingMode);
    archive("polygonMode", polygonMode);
    archive("fog", fog);
    archive("material", material);
    archive("textures", textures);
    checkRules(archive, [&] { setLayer(layer); });
}

// ---- Geometry ----

// The values are packed as a game gives them.
template <class T>
void VertexArray::serializeValues(Archive& archive) {
    std::vector<T> packed(values->size() * components);
    if (!archive.isLoading()) get<T>(0, vertexCount(), packed);
    archive("values", packed);
    if (!archive.isLoading()) return;
    archive.require(packed.size() % components == 0, "the values end inside a vertex");
    const auto count = static_cast<int32_t>(packed.size() / components);
    checkRules(archive, [&] { values = VertexArray(count, components, componentSize).values; });
    set<T>(0, count, packed);
}

void VertexArray::serialize(Archive& archive) {
    Object3D::serialize(archive);
    archive("components", components, 2, 4);
    archive("componentSize", componentSize, 1, 2);
    if (componentSize == 1) {
        serializeValues<int8_t>(archive);
    } else {
        serializeValues<int16_t>(archive);
    }
    archive("changed", changed);
    bool paidForBounds = bounds_.has_value();
    archive("paidForBounds", paidForBounds);
    Work unpaid;
    if (paidForBounds) bounds(unpaid);
}

void VertexBuffer::serialize(Archive& archive) {
    Object3D::serialize(archive);
    const auto scaledArray = [&](size_t role) {
        archive("array", arrays[role]);
        archive("scale", scalings[role].scale);
        archive("bias", scalings[role].bias);
    };
    archive.group("positions", [&] { scaledArray(kPosition); });
    archive.group("texCoords0", [&] { scaledArray(texCoordsOf(0)); });
    archive.group("texCoords1", [&] { scaledArray(texCoordsOf(1)); });
    archive("normals", arrays[kNormal]);
    archive("colours", arrays[kColor]);
    archive("defaultColour", defaultColor);
}

void VertexBuffer::checkLinks(Archive& archive) {
    Object3D::checkLinks(archive);
    checkRules(archive, [&] {
        VertexBuffer spare;
        spare.setPositions(arrays[kPosition], 1);
        spare.setNormals(arrays[kNormal]);
        spare.setColors(arrays[kColor]);
        for (int unit = 0; unit < kTextureUnits; ++unit) spare.setTexCoords(unit, arrays[texCoordsOf(unit)], 1);
    });
}

void TriangleStripArray::serialize(Archive& archive) {
    Object3D::serialize(archive);
    Strips given = *strips;
    archive("indices", given.indices);
    archive("lengths", given.lengths);
    if (!archive.isLoading()) return;
    archive.reserve(3 * given.indices.size() * sizeof(uint16_t));
    checkRules(archive, [&] {
        const TriangleStripArray spare(std::vector<int32_t>(given.indices.begin(), given.indices.end()), given.lengths);
        strips = spare.strips;
        triangles = spare.triangles;
        lowestIndex = spare.lowestIndex;
        highestIndex = spare.highestIndex;
    });
}

}  // namespace softkey::m3g
