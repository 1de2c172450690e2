#include <fmt/core.h>

#include "base/text.h"
#include "host/run/json.h"
#include "host/viewer/model.h"
#include "host/viewer/viewer.h"
#include "jsr184/scene/animation.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::host {
namespace {

using m3g::ObjectType;

// The names of an enumeration's consecutive values, between spaces.
template <class Enum>
std::string_view constantName(Enum value, Enum first, std::string_view names) {
    for (int skip = static_cast<int>(value) - static_cast<int>(first); skip > 0; --skip) {
        names.remove_prefix(names.find(' ') + 1);
    }
    return names.substr(0, names.find(' '));
}

std::string detailsOf(const m3g::Object3D& object) {
    using namespace m3g;
    switch (object.type()) {
        case ObjectType::AnimationTrack:
            return std::string(constantName(
                static_cast<const AnimationTrack&>(object).property, Property::Alpha,
                "ALPHA AMBIENT_COLOR COLOR CROP DENSITY DIFFUSE_COLOR EMISSIVE_COLOR FAR_DISTANCE FIELD_OF_VIEW "
                "INTENSITY MORPH_WEIGHTS NEAR_DISTANCE ORIENTATION PICKABILITY SCALE SHININESS SPECULAR_COLOR "
                "SPOT_ANGLE SPOT_EXPONENT TRANSLATION VISIBILITY"));
        case ObjectType::Camera:
            return std::string(constantName(static_cast<const Camera&>(object).kind, Camera::Kind::Generic,
                                            "GENERIC PARALLEL PERSPECTIVE"));
        case ObjectType::Light:
            return std::string(constantName(static_cast<const Light&>(object).mode, Light::Mode::Ambient,
                                            "AMBIENT DIRECTIONAL OMNI SPOT"));
        case ObjectType::Image2D: {
            const auto& image = static_cast<const Image2D&>(object);
            return fmt::format(
                "{}x{} {}", image.width(), image.height(),
                constantName(image.format, Image2D::Format::Alpha, "ALPHA LUMINANCE LUMINANCE_ALPHA RGB RGBA"));
        }
        case ObjectType::KeyframeSequence: {
            const auto& sequence = static_cast<const KeyframeSequence&>(object);
            return fmt::format("{} {} keyframes over {}", sequence.keyframeCount(),
                               constantName(sequence.interpolation, KeyframeSequence::Interpolation::Linear,
                                            "LINEAR SLERP SPLINE SQUAD STEP"),
                               sequence.duration);
        }
        case ObjectType::MorphingMesh:
            return fmt::format("{} targets", static_cast<const MorphingMesh&>(object).targets.size());
        case ObjectType::SkinnedMesh:
            return fmt::format("{} bones", static_cast<const SkinnedMesh&>(object).bones.size());
        case ObjectType::TriangleStripArray:
            return fmt::format("{} triangles", static_cast<const TriangleStripArray&>(object).triangles->size() / 3);
        case ObjectType::VertexArray: {
            const auto& array = static_cast<const VertexArray&>(object);
            return fmt::format("{} of {} {}", array.vertexCount(), array.components,
                               array.componentSize == 1 ? "bytes" : "shorts");
        }
        default: return {};
    }
}

// Each object is given in full where it first appears, and by its number after that.
class ObjectTree {
public:
    explicit ObjectTree(const Model& model) : model_(model) {}

    Json describe(m3g::Object3D& object) {
        const auto [entry, isNew] = numbers_.emplace(&object, numbers_.size() + 1);
        Json json{{"type", m3g::typeName(object.type())}, {"number", entry->second}};
        if (!isNew) {
            json["repeated"] = true;
            return json;
        }
        if (object.userId != 0) json["user_id"] = object.userId;
        if (const auto external = model_.file.externals.find(&object); external != model_.file.externals.end()) {
            json["external"] = external->second;
        }
        if (const std::string details = detailsOf(object); !details.empty()) json["details"] = details;
        for (const auto& [id, value] : object.userParameters) json["user_parameters"].push_back(id);
        std::vector<m3g::Object3D*> references;
        object.listReferences(references);
        for (m3g::Object3D* reference : references) json["references"].push_back(describe(*reference));
        return json;
    }

private:
    const Model& model_;
    std::map<const m3g::Object3D*, size_t> numbers_;
};

void printTree(std::string& text, const Json& object, size_t depth) {
    text += fmt::format("{:{}}{} #{}", "", depth * 2, object["type"].get<std::string>(), object["number"].get<int>());
    if (object.contains("repeated")) text += " (above)";
    if (object.contains("details")) text += ", " + object["details"].get<std::string>();
    if (object.contains("user_id")) text += ", user ID " + object["user_id"].dump();
    if (object.contains("user_parameters")) text += ", user parameters " + object["user_parameters"].dump();
    if (object.contains("external")) text += ", from " + object["external"].get<std::string>();
    text += '\n';
    if (!object.contains("references")) return;
    for (const Json& reference : object["references"]) printTree(text, reference, depth + 1);
}

}  // namespace

std::string describeModel(const std::string& path, bool asJson) {
    const Model model(path);
    std::map<std::string, int> counts;
    for (const auto& [type, count] : model.file.counts) counts[m3g::typeName(type)] = count;
    ObjectTree tree(model);
    Json roots = Json::array();
    for (m3g::Object3D* root : model.file.roots) roots.push_back(tree.describe(*root));
    if (asJson) {
        return jsonText({{"version", 1},
                         {"format", model.file.version},
                         {"author", model.file.author},
                         {"counts", counts},
                         {"absent", model.absent},
                         {"roots", roots}});
    }

    std::string text = fmt::format("Format:  M3G {}\n", model.file.version);
    if (!model.file.author.empty()) text += fmt::format("Author:  {}\n", model.file.author);
    text += "Objects:";
    for (const auto& [name, count] : counts) text += fmt::format(" {}={}", name, count);
    for (const std::string& name : model.absent) text += fmt::format("\nAbsent:  {}", name);
    text += "\n\n";
    for (const Json& root : roots) printTree(text, root, 0);
    return printable(text);
}

}  // namespace softkey::host
