#include "jsr184/natives/binder.h"
#include "jsr184/natives/natives.h"
#include "jsr184/scene/picking.h"
#include "jsr184/scene/serialization.h"
#include "jsr184/scene/sprite.h"
#include "midp/handset/handset.h"

namespace softkey::m3g {
namespace {

struct RayIntersection : vm::Native<RayIntersection> {
    static constexpr const char* kTypeName = "m3g.RayIntersection";

    void trace(Tracer& tracer) override { tracer(hit.node); }
    void serialize(Archive& archive) override {
        archive("node", hit.node);
        archive("submesh", hit.submesh);
        archive("distance", hit.distance);
        archive("origin", hit.origin);
        archive("direction", hit.direction);
        archive("normal", hit.normal);
        archive("texCoords", hit.texCoords);
    }

    Hit hit;
};

bool report(const std::optional<Hit>& hit, RayIntersection* intersection) {
    if (hit && intersection) intersection->hit = *hit;
    return hit.has_value();
}

const Node::Alignment& alignmentOf(const Node& node, Node::Target axis) {
    oneOf(axis, Node::Target::YAxis, Node::Target::ZAxis, "node axis that can be aligned");
    return axis == Node::Target::YAxis ? node.yAlignment : node.zAlignment;
}

// Adding or removing a child may go through its ancestors, and the children of each.
void chargeForRelatives(Vm& vm, const Group& group) {
    Meter meter(vm);
    for (const Node* node = &group; node; node = node->parent) {
        ++meter.elements;
        meter.pixels += node->children().size();
    }
}

void removeChild(Vm& vm, Group& group, Node* child) {
    chargeForRelatives(vm, group);
    group.removeChild(child);
}

void addChild(Vm& vm, Group& group, Node& child) {
    auto* owner = dynamic_cast<Group*>(child.parent);
    if (owner && owner != &group && vm.service<midp::Handset>().quirks.m3gMoveChildren) removeChild(vm, *owner, &child);
    chargeForRelatives(vm, group);
    group.addChild(child);
}

void bindGroups(vm::NativeTable& natives) {
    Binder<Group>(natives)
        .constructor()
        .method<&addChild>("addChild")
        .method<&removeChild>("removeChild")
        .method("getChildCount", [](Group& self) -> int32_t { return self.children().size(); })
        .method("getChild",
                [](Group& self, int32_t index) {
                    const auto children = self.children();
                    return itemAt(children, index);
                })
        .method("pick",
                [](Vm& vm, Group& self, int32_t scope, float x, float y, float z, float dx, float dy, float dz,
                   RayIntersection* intersection) {
                    return report(pick(self, scope, Vec3(x, y, z), Vec3(dx, dy, dz), Meter(vm).work()), intersection);
                })
        .method("pick", [](Vm& vm, Group& self, int32_t scope, float x, float y, Camera& camera,
                           RayIntersection* intersection) {
            return report(pick(self, scope, Vec2(x, y), camera, Meter(vm).work()), intersection);
        });

    Binder<World>(natives)
        .constructor()
        .field<&World::background>("getBackground", "setBackground")
        .getter<&World::activeCamera>("getActiveCamera")
        .method("setActiveCamera", [](World& self, Camera& camera) { self.activeCamera = &camera; });

    using Self = RayIntersection;
    Binder<Self>(natives, "RayIntersection")
        .constructor()
        .method("getIntersected", [](Self& self) { return self.hit.node; })
        .method("getSubmeshIndex", [](Self& self) { return self.hit.submesh; })
        .method("getDistance", [](Self& self) { return self.hit.distance; })
        .method("getNormalX", [](Self& self) { return self.hit.normal.x; })
        .method("getNormalY", [](Self& self) { return self.hit.normal.y; })
        .method("getNormalZ", [](Self& self) { return self.hit.normal.z; })
        .method("getTextureS", [](Self& self, int32_t unit) { return itemAt(self.hit.texCoords, unit).s; })
        .method("getTextureT", [](Self& self, int32_t unit) { return itemAt(self.hit.texCoords, unit).t; })
        .method("getRay", [](Self& self, Floats ray) {
            requireLength(ray, 6);
            store(self.hit.origin, ray);
            store(self.hit.direction, ray.subspan(3));
        });
}

void bindLeaves(vm::NativeTable& natives) {
    Binder<Camera>(natives)
        .constructor()
        .method<&Camera::setParallel>("setParallel")
        .method<&Camera::setPerspective>("setPerspective")
        .method("setGeneric", [](Camera& self, Transform& projection) { self.setGeneric(projection.matrix); })
        .method("getProjection",
                [](Camera& self, Transform* projection) {
                    if (projection) projection->matrix = self.projection();
                    return self.kind;
                })
        .method("getProjection", [](Camera& self, OptionalFloats parameters) {
            if (!parameters) return self.kind;
            requireLength(*parameters, 4);
            if (self.kind != Camera::Kind::Generic) {
                store(Vec4(self.fieldOfView, self.aspectRatio, self.near, self.far), *parameters);
            }
            return self.kind;
        });

    Binder<Light>(natives)
        .constructor()
        .field<&Light::mode, &Light::setMode>("getMode", "setMode")
        .field<&Light::color, &Light::setColor>("getColor", "setColor")
        .field<&Light::intensity>("getIntensity", "setIntensity")
        .field<&Light::spotAngle, &Light::setSpotAngle>("getSpotAngle", "setSpotAngle")
        .field<&Light::spotExponent, &Light::setSpotExponent>("getSpotExponent", "setSpotExponent")
        .method<&Light::setAttenuation>("setAttenuation")
        .method("getConstantAttenuation", [](Light& self) { return self.attenuation[0]; })
        .method("getLinearAttenuation", [](Light& self) { return self.attenuation[1]; })
        .method("getQuadraticAttenuation", [](Light& self) { return self.attenuation[2]; });

    Binder<Sprite3D>(natives)
        .constructor<bool, Image2D&, Appearance*>()
        .crop()
        .getter<&Sprite3D::scaled>("isScaled")
        .field<&Sprite3D::image, &Sprite3D::setImage>("getImage", "setImage")
        .field<&Sprite3D::appearance>("getAppearance", "setAppearance");
}

}  // namespace

void bindNodes(vm::NativeTable& natives) {
    bindGroups(natives);
    bindLeaves(natives);

    Binder<Node>(natives, "Node")
        .getter<&Node::parent>("getParent")
        .field<&Node::scope>("getScope", "setScope")
        .field<&Node::alphaFactor, &Node::setAlphaFactor>("getAlphaFactor", "setAlphaFactor")
        .field<&Node::rendered>("isRenderingEnabled", "setRenderingEnable")
        .field<&Node::pickable>("isPickingEnabled", "setPickingEnable")
        .method<&Node::setAlignment>("setAlignment")
        .method("getAlignmentTarget", [](Node& self, Node::Target axis) { return alignmentOf(self, axis).target; })
        .method("getAlignmentReference",
                [](Node& self, Node::Target axis) { return alignmentOf(self, axis).reference; })
        .method("align", [](Vm& vm, Node& self, Node* reference) { self.align(reference, Meter(vm).work()); })
        .method("getTransformTo", [](Vm& vm, Node& self, Node& target, Transform& result) {
            const auto matrix = self.transformTo(target, Meter(vm).work());
            if (matrix) result.matrix = *matrix;
            return matrix.has_value();
        });
}

}  // namespace softkey::m3g
