#include "jsr184/render/draw_list.h"

#include <cmath>

#include "base/strict_math.h"
#include "jsr184/render/coverage.h"

namespace softkey::m3g {
namespace {

// What a draw counts for in the limit on one call's work, however few triangles it has.
constexpr uint64_t kElementsPerDraw = 128;

// From (0, 0) to (1, 1), as positions and as texture coordinates.
struct UnitSquare {
    Shared<VertexValues> corners{VertexValues{{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}}};
    TriangleStripArray triangles{0, std::array{4}};
};

Vec3 directionOf(Vec3 vector) {
    return vector == Vec3(0) ? Vec3(0, 0, 1) : Vec3(glm::normalize(glm::dvec3(vector)));
}

LightSet::Source toSource(const Light& light, const Mat4& toEye, Vec3 color) {
    constexpr float kNoCone = -2;
    const Vec3 backwards = directionOf(toEye[2]);
    if (light.mode == Light::Mode::Directional) return {{backwards, 0}, color, {1, 0, 0}, backwards, 0, kNoCone};
    const Vec4 position(Vec3(toEye[3]) / toEye[3].w, 1);
    if (light.mode == Light::Mode::Omni) return {position, color, light.attenuation, backwards, 0, kNoCone};
    const auto cutoff = static_cast<float>(strict::cos(glm::radians(light.spotAngle)));
    return {position, color, light.attenuation, -backwards, light.spotExponent, cutoff};
}

DrawCommand::Texture toTexture(Image2D& image, const Texturing& settings, const Mat4& matrix, Work& work) {
    if (std::exchange(image.changed, false)) work.pixels += image.bitmap->pixels.size();
    const bool mipmapped = settings.levelFilter != Texturing::Filter::BaseLevel;
    return {image.bitmap, image.hasColor(), image.hasAlpha(), settings, matrix, mipmapped ? image.mipmaps() : nullptr};
}

}  // namespace

DrawList::DrawList(const Renderer& renderer, Frame& frame, Work& work)
    : renderer_(renderer),
      frame_(frame),
      work_(work),
      viewport_(renderer.viewport + renderer.origin - frame.format().area.origin()),
      scissor_(viewport_ & (frame.format().area - frame.format().area.origin())),
      draws_(renderer.spareDraws) {}

void DrawList::clear(const Background& background) {
    const bool clearsDepth = background.clearsDepth && frame_.format().hasDepth;
    if (scissor_.empty() || !(background.clearsColor || clearsDepth)) return;
    const Color color = frame_.format().hasAlpha ? background.color : background.color | kAlphaMask;
    frame_.add(ClearCommand{scissor_, background.clearsColor ? std::optional(color) : std::nullopt, clearsDepth},
               Throttle::kPerPixel * scissor_.area());
    work_.pixels += scissor_.area();
    if (background.clearsColor && background.image && !background.crop.empty()) drawBackgroundImage(background);
}

void DrawList::drawBackgroundImage(const Background& background) {
    Image2D& image = *background.image;
    Rect crop = background.crop;
    Rect covered = image.bitmap->bounds();
    if (background.modeX == Background::Mode::Repeat) {
        covered.x = crop.x %= image.width();
        covered.width = crop.width;
    }
    if (background.modeY == Background::Mode::Repeat) {
        covered.y = crop.y %= image.height();
        covered.height = crop.height;
    }
    const Rect source = crop & covered;
    if (source.empty()) return;
    const auto onScreen = [&](Coordinate x, Coordinate y) {
        return Vec2(x - crop.x, y - crop.y) / Vec2(crop.width, crop.height) * Vec2(2, -2) + Vec2(-1, 1);
    };
    DrawCommand draw =
        newPicture(image, source, onScreen(source.x, source.y), onScreen(source.right(), source.bottom()), 0);
    draw.compositing.testsDepth = false;
    draw.compositing.writesDepth = false;
    frame_.add(std::move(draw), (Throttle::kPerPixel + Throttle::kPerTexel) * scissor_.area());
}

bool DrawList::startView() {
    const Camera* camera = renderer_.camera.node;
    requireState(camera != nullptr, "there is no camera");
    if (!camera->hasVolume()) return false;
    projection_ = camera->projection();
    return true;
}

void DrawList::addBranch(Node& node, const Mat4& toEye, float inheritedAlpha) {
    work_.addObjects(1);
    const float alpha = inheritedAlpha * node.alphaFactor;
    if (node.scope & renderer_.camera.node->scope) {
        if (node.type() == ObjectType::Sprite3D) addSprite(static_cast<Sprite3D&>(node), toEye, alpha);
        Mesh* mesh = asMesh(node);
        if (const auto pose = mesh ? mesh->pose(work_) : std::nullopt) {
            addSubmeshes(*mesh->vertices, *pose, mesh->submeshes, toEye, node.scope, alpha);
        }
    }
    for (Node* child : node.children()) {
        if (child->rendered) addBranch(*child, toEye * child->composite(), alpha);
    }
}

void DrawList::addSubmeshes(const VertexBuffer& vertices, const Pose& pose, std::span<const Submesh> submeshes,
                            const Mat4& toEye, int32_t scope, float alpha) {
    const Mat4 arrayToEye = toEye * pose.positionScaling.matrix();
    const Mat4 arrayToClip = projection_ * arrayToEye;
    if (scissor_.empty() || isOutsideView(pose.bounds, arrayToClip)) return;

    for (const auto& [triangles, appearance] : submeshes) {
        if (!appearance || triangles->triangles->empty()) continue;
        DrawCommand& draw = add(*appearance, newDraw(*triangles));
        const auto use = [&](int attribute) { draw.attributes[attribute] = pose.attributes[attribute]; };
        use(VertexBuffer::kPosition);
        draw.toEye = arrayToEye;
        draw.toClip = arrayToClip;
        draw.polygons = appearance->polygons();

        const Material* material = appearance->material;
        if (material && !material->tracksVertexColor) {
            draw.color = unpackColor(material->diffuse);
        } else {
            use(VertexBuffer::kColor);
            if (!draw.attributes[VertexBuffer::kColor].present()) draw.color = pose.defaultColor;
        }
        draw.color.a *= alpha;
        if (material) {
            use(VertexBuffer::kNormal);
            draw.lighting = {lightsFor(scope),   normalMatrix(toEye), material->ambient,          material->emissive,
                             material->specular, material->shininess, material->tracksVertexColor};
        }
        for (int unit = 0; unit < kTextureUnits; ++unit) {
            const Texture2D* texture = appearance->textures[unit];
            if (!texture) continue;
            const int attribute = VertexBuffer::kTexCoord + unit;
            use(attribute);
            draw.textures[unit] = toTexture(*texture->image, *texture,
                                            texture->composite() * vertices.scalings[attribute].matrix(), work_);
        }
    }
}

void DrawList::addSprite(const Sprite3D& sprite, const Mat4& toEye, float alpha) {
    if (!sprite.appearance || scissor_.empty()) return;
    const auto place = sprite.place(toEye, projection_, Vec2(viewport_.width, viewport_.height));
    if (!place) return;
    DrawCommand& draw =
        add(*sprite.appearance, newPicture(*sprite.image, place->source, place->from, place->to, place->depth));
    draw.toEye = scaleThenMove(Vec3(0), toEye[3]);
    draw.color.a = alpha;
}

DrawCommand DrawList::newDraw(const TriangleStripArray& triangles) {
    ++work_.draws;
    work_.addElements(kElementsPerDraw + triangles.triangles->size() / 3);
    const auto indexCount = static_cast<uint32_t>(triangles.triangles->size());
    return {scissor_, viewport_,  renderer_.depthRange,  triangles.triangles,
            0,        indexCount, triangles.lowestIndex, triangles.highestIndex};
}

DrawCommand DrawList::newPicture(Image2D& image, const Rect& source, Vec2 from, Vec2 to, float depth) {
    static const UnitSquare kSquare;
    DrawCommand draw = newDraw(kSquare.triangles);
    draw.attributes[VertexBuffer::kPosition].stored = kSquare.corners;
    draw.attributes[VertexBuffer::kTexCoord].stored = kSquare.corners;
    draw.toEye = kIdentity;
    draw.toClip = scaleThenMove({to - from, 0}, {from, depth});
    draw.polygons.culling = Polygons::Culling::None;

    const Vec2 size(image.width(), image.height());
    Texturing settings;
    // Clamping keeps the opposite edge from showing through rounding.
    if (source.x >= 0 && source.right() <= image.width()) settings.wrapS = Texturing::Wrap::Clamp;
    if (source.y >= 0 && source.bottom() <= image.height()) settings.wrapT = Texturing::Wrap::Clamp;
    draw.textures[0] = toTexture(
        image, settings,
        scaleThenMove({Vec2(source.width, source.height) / size, 0}, {Vec2(source.x, source.y) / size, 0}), work_);
    return draw;
}

DrawCommand& DrawList::add(const Appearance& appearance, DrawCommand draw) {
    draw.compositing = appearance.compositing();
    if (!frame_.format().hasDepth) draw.compositing.testsDepth = draw.compositing.writesDepth = false;
    if (appearance.fog) draw.fog = Fogging(*appearance.fog);
    const bool blended = draw.compositing.blending != Compositing::Blending::Replace;
    order_.emplace_back(appearance.layer * 2 + blended, draws_.size());
    return draws_.emplace_back(std::move(draw));
}

const std::shared_ptr<const LightSet>& DrawList::lightsFor(int32_t scope) {
    auto& cached = lightSets_[scope];
    if (cached) return cached;
    work_.addElements(renderer_.lights.size());
    LightSet set;
    for (const auto& [light, toWorld] : renderer_.lights) {
        if (!light || !light->rendered || (light->scope & scope) == 0) continue;
        const Vec3 color = Vec3(unpackColor(light->color)) * light->intensity;
        if (light->mode == Light::Mode::Ambient) {
            set.ambient += color;
        } else if (set.sources.size() < kMaxLights) {
            set.sources.push_back(toSource(*light, renderer_.worldToEye * toWorld, color));
        }
    }
    return cached = std::make_shared<const LightSet>(std::move(set));
}

void DrawList::submit() {
    std::ranges::sort(order_);
    std::vector<std::pair<size_t, Part>> parts;
    parts.reserve(order_.size());
    float coverage = 0;
    for (const auto& [rank, index] : order_) {
        for (uint32_t first = 0; first < draws_[index].indexCount;) {
            const Part& part = parts.emplace_back(index, measurePart(draws_[index], first)).second;
            first += part.indexCount;
            coverage += part.coverage;
            requireWithinLimit(coverage <= kMaxCoveragePerCall, "one call may fill the viewport 8192 times");
        }
    }
    work_.fragments += std::llround(coverage * static_cast<float>(viewport_.area()));
    for (const auto& [index, part] : parts) {
        DrawCommand& draw = draws_[index];
        draw.firstIndex = part.firstIndex;
        draw.indexCount = part.indexCount;
        const bool isLast = part.firstIndex + part.indexCount == draw.triangles->size();
        frame_.add(isLast ? gfx3d::Command(std::move(draw)) : gfx3d::Command(draw), part.effort);
    }
}

}  // namespace softkey::m3g
