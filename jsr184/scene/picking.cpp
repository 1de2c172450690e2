#include "jsr184/scene/picking.h"

#include <cmath>
#include <limits>

#include "jsr184/scene/mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {
namespace {

using Point = glm::dvec3;

struct Ray {
    Point origin;
    Point direction;
};

struct Crossing {
    double distance;
    // The share of each corner.
    Vec3 weights;
    bool counterClockwise;
};

std::optional<Crossing> crossTriangle(const Ray& ray, const Point& a, const Point& b, const Point& c) {
    // The slack keeps a ray from slipping between two triangles that share an edge.
    constexpr double kSlack = 1e-9;
    const Point ab = b - a;
    const Point ac = c - a;
    const Point across = glm::cross(ray.direction, ac);
    const double determinant = glm::dot(ab, across);
    if (determinant == 0) return std::nullopt;
    const Point offset = ray.origin - a;
    const double u = glm::dot(offset, across) / determinant;
    if (!(u >= -kSlack && u <= 1 + kSlack)) return std::nullopt;
    const Point along = glm::cross(offset, ab);
    const double v = glm::dot(ray.direction, along) / determinant;
    if (!(v >= -kSlack && u + v <= 1 + kSlack)) return std::nullopt;
    return Crossing{glm::dot(ac, along) / determinant, Vec3(1 - u - v, u, v), determinant > 0};
}

bool crossesBox(const Ray& ray, const Box& box, double before) {
    double enters = 0;
    double leaves = before;
    for (int axis = 0; axis < 3; ++axis) {
        const double margin = 1e-4 * (1 + box.high[axis] - box.low[axis]);
        const double toLow = box.low[axis] - margin - ray.origin[axis];
        const double toHigh = box.high[axis] + margin - ray.origin[axis];
        const double speed = ray.direction[axis];
        if (speed == 0) {
            if (toLow > 0 || toHigh < 0) return false;
            continue;
        }
        enters = std::max(enters, (speed > 0 ? toLow : toHigh) / speed);
        leaves = std::min(leaves, (speed > 0 ? toHigh : toLow) / speed);
    }
    return enters <= leaves;
}

class Picker {
public:
    // What sprites need, since they exist only on the screen.
    struct View {
        Mat4 groupToCamera;
        Mat4 projection;
        Vec2 point;
        float nearZ;
        float farZ;
    };

    Picker(int32_t scope, Vec3 origin, Vec3 direction, std::optional<View> view, Work& work)
        : scope_(scope), view_(view), work_(work) {
        hit_.origin = origin;
        hit_.direction = direction;
    }

    std::optional<Hit> pickIn(Group& group) {
        if (group.pickable) visit(group, kIdentity);
        return hit_.node ? std::optional(hit_) : std::nullopt;
    }

private:
    void visit(Node& node, const Mat4& toGroup) {
        work_.addObjects(1);
        if (node.scope & scope_) {
            if (Mesh* mesh = asMesh(node)) testMesh(*mesh, toGroup);
            if (node.type() == ObjectType::Sprite3D && view_) testSprite(static_cast<Sprite3D&>(node), toGroup, *view_);
        }
        for (Node* child : node.children()) {
            if (child->pickable) visit(*child, toGroup * child->composite());
        }
    }

    void testMesh(Mesh& mesh, const Mat4& toGroup) {
        const auto pose = mesh.pose(work_);
        if (!pose) return;
        // Taking the ray into the array's own units saves transforming every vertex.
        const glm::dmat4 fromArray = glm::dmat4(toGroup) * glm::dmat4(pose->positionScaling.matrix());
        const double volume = glm::determinant(fromArray);
        if (volume == 0) return;
        const glm::dmat4 toArray = glm::inverse(fromArray);
        const Ray ray{toArray * glm::dvec4(hit_.origin, 1), toArray * glm::dvec4(hit_.direction, 0)};
        if (!crossesBox(ray, pose->bounds, nearest_)) return;
        for (size_t i = 0; i < mesh.submeshes.size(); ++i) {
            if (mesh.submeshes[i].appearance) testSubmesh(mesh, *pose, i, ray, volume < 0);
        }
    }

    void testSubmesh(Mesh& mesh, const Pose& pose, size_t index, const Ray& ray, bool mirrored) {
        const Polygons polygons = mesh.submeshes[index].appearance->polygons();
        const bool frontIsClockwise = (polygons.winding == Polygons::Winding::Clockwise) != mirrored;
        const TriangleIndices& indices = *mesh.submeshes[index].triangles->triangles;
        const Pose::Attribute& positions = pose.attributes[VertexBuffer::kPosition];
        work_.addElements(indices.size() / 3);
        for (size_t i = 0; i < indices.size(); i += 3) {
            const uint16_t* corners = &indices[i];
            const auto crossing =
                crossTriangle(ray, positions.at(corners[0]), positions.at(corners[1]), positions.at(corners[2]));
            if (!crossing || !isNearest(crossing->distance)) continue;
            const bool front = crossing->counterClockwise != frontIsClockwise;
            if (polygons.culling == (front ? Polygons::Culling::Front : Polygons::Culling::Back)) continue;
            record(mesh, static_cast<int32_t>(index), crossing->distance);
            describeSurface(mesh, pose, corners, crossing->weights);
        }
    }

    void describeSurface(const Mesh& mesh, const Pose& pose, const uint16_t* corners, Vec3 weights) {
        const Vec3 normal =
            Mat3(pose.normalAt(corners[0]), pose.normalAt(corners[1]), pose.normalAt(corners[2])) * weights;
        if (normal != Vec3(0)) hit_.normal = glm::normalize(normal);
        for (int unit = 0; unit < kTextureUnits; ++unit) {
            const Pose::Attribute& coordinates = pose.attributes[VertexBuffer::kTexCoord + unit];
            if (!coordinates.present()) continue;
            const Mat3 stored(Vec3(coordinates.at(corners[0])), Vec3(coordinates.at(corners[1])),
                              Vec3(coordinates.at(corners[2])));
            Vec4 point = mesh.vertices->scalings[VertexBuffer::kTexCoord + unit].matrix() * Vec4(stored * weights, 1);
            if (const Texture2D* texture = mesh.submeshes[hit_.submesh].appearance->textures[unit]) {
                point = texture->composite() * point;
            }
            hit_.texCoords[unit] = Vec2(point) / point.w;
        }
    }

    void testSprite(Sprite3D& sprite, const Mat4& toGroup, const View& view) {
        if (!sprite.scaled || !sprite.appearance) return;
        const Mat4 modelView = view.groupToCamera * toGroup;
        const auto placement = sprite.place(modelView, view.projection, {});
        const double distance = (modelView[3].z - view.nearZ) / (view.farZ - view.nearZ);
        if (!placement || !isNearest(distance)) return;
        const Vec2 share = (view.point - placement->from) / (placement->to - placement->from);
        if (!(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1)) return;

        const Rect& source = placement->source;
        const Vec2 inside = share * Vec2(source.width, source.height);
        const Bitmap& bitmap = *sprite.image->bitmap;
        const glm::ivec2 pixel = glm::min(glm::ivec2(inside), {source.width - 1, source.height - 1});
        const Color color = bitmap.at(source.x + pixel.x, source.y + pixel.y);
        if (unpackColor(color).a < sprite.appearance->compositing().alphaThreshold) return;

        record(sprite, 0, distance);
        // The coordinates span the sprite as it is shown, whatever its crop.
        const Vec2 crop(sprite.crop.width, sprite.crop.height);
        const Vec2 inCrop = (inside + Vec2(source.x - sprite.crop.x, source.y - sprite.crop.y)) / glm::abs(crop);
        hit_.texCoords[0] = {crop.x < 0 ? 1 - inCrop.x : inCrop.x, crop.y < 0 ? 1 - inCrop.y : inCrop.y};
    }

    bool isNearest(double distance) const { return distance >= 0 && distance < nearest_; }

    void record(Node& node, int32_t submesh, double distance) {
        nearest_ = distance;
        hit_ = {&node, submesh, static_cast<float>(distance), hit_.origin, hit_.direction};
    }

    int32_t scope_;
    std::optional<View> view_;
    Work& work_;
    double nearest_ = std::numeric_limits<double>::infinity();
    Hit hit_;
};

}  // namespace

std::optional<Hit> pick(Group& group, int32_t scope, Vec3 origin, Vec3 direction, Work& work) {
    require(direction != Vec3(0), "the ray has no direction");
    return Picker(scope, origin, direction, std::nullopt, work).pickIn(group);
}

std::optional<Hit> pick(Group& group, int32_t scope, Vec2 point, const Camera& camera, Work& work) {
    const auto toGroup = camera.transformTo(group, work);
    if (!toGroup) throw vm::IllegalStateError("the camera is in another scene graph");
    const Mat4 projection = camera.projection();
    if (!tryInverse(projection)) throw vm::ArithmeticError("the projection cannot be inverted");
    const glm::dmat4 unproject = glm::inverse(glm::dmat4(projection));
    const Vec2 onScreen(2 * point.x - 1, 1 - 2 * point.y);
    const auto atDepth = [&](double depth) {
        const glm::dvec4 inCamera = unproject * glm::dvec4(onScreen, depth, 1);
        return Vec4(inCamera / inCamera.w);
    };
    const Vec4 near = atDepth(-1);
    const Vec4 far = atDepth(1);
    const Picker::View view{inverse(*toGroup), projection, onScreen, near.z, far.z};
    return Picker(scope, *toGroup * near, *toGroup * (far - near), view, work).pickIn(group);
}

}  // namespace softkey::m3g
