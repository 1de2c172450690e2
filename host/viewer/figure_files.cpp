#include "host/viewer/figure_files.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/first_bytes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/run/json.h"
#include "oem/micro3d/work.h"

namespace softkey::host {
namespace {

template <class Read>
auto readFigureFile(const std::string& path, Read read) {
    constexpr size_t kMaxBytes = 16 << 20;
    try {
        return read(readFile(path, kMaxBytes));
    } catch (const micro3d::EngineError& error) {
        throw FileError(path + ": " + error.what());
    }
}

// The file of the same name with another extension. It is empty if there is none.
std::string namesakeOf(const std::string& file, const char* extension) {
    std::filesystem::path path = toPath(file);
    std::error_code ignored;
    return std::filesystem::is_regular_file(path.replace_extension(extension), ignored) ? pathText(path) : "";
}

Json factsOf(const micro3d::Model& model) {
    using Polygon = micro3d::Model::Polygon;
    const auto quads = std::ranges::count(model.polygons, 4, &Polygon::cornerCount);
    return {{"format", fmt::format("MBAC {}", model.version)},
            {"vertices", model.positions.size()},
            {"normals", model.normals.size()},
            {"triangles", std::ssize(model.polygons) - quads},
            {"quads", quads},
            {"untextured", std::ranges::count(model.polygons, Polygon::kUntextured, &Polygon::texture)},
            {"textures", model.textureCount},
            {"patterns", model.patternCount},
            {"bones", model.bones.size()}};
}

Json factsOf(const micro3d::Actions& actions) {
    Json list = Json::array();
    for (const micro3d::Action& action : actions.list) {
        list.push_back({{"frames", action.frameCount}, {"pattern_keys", action.patternKeys.size()}});
    }
    return {{"format", fmt::format("MTRA {}", actions.version)},
            {"bones", actions.list.empty() ? 0 : actions.list[0].motions.size()},
            {"actions", list}};
}

std::string factsAsText(const Json& facts) {
    std::string text;
    const auto addLine = [&](std::string name, const std::string& value) {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
        text += fmt::format("{:12}{}\n", name + ':', value);
    };
    for (const auto& fact : facts.items()) {
        const Json& value = fact.value();
        if (!value.is_array()) addLine(fact.key(), value.is_string() ? value.get<std::string>() : value.dump());
    }
    int index = 0;
    for (const Json& action : facts.value("actions", Json::array())) {
        addLine(fmt::format("action {}", index++),
                fmt::format("{} frames, {} pattern keys", action["frames"].dump(), action["pattern_keys"].dump()));
    }
    return text;
}

}  // namespace

std::optional<FigureFile> figureFileKind(const std::string& path) {
    // Two letters come first, and then a version that is too small to be text.
    const Bytes start = firstBytesOf(path, 4);
    const bool hasVersion = start.size() == 4 && start[3] == 0;
    if (hasVersion && asText(start).starts_with("MB")) return FigureFile::Model;
    if (hasVersion && asText(start).starts_with("MT")) return FigureFile::Actions;
    if (hasExtension(path, ".mbac")) return FigureFile::Model;
    if (hasExtension(path, ".mtra")) return FigureFile::Actions;
    return std::nullopt;
}

std::string describeFigureFile(const std::string& path, bool asJson) {
    const Json facts = figureFileKind(path) == FigureFile::Model ? factsOf(readFigureFile(path, micro3d::readModel))
                                                                 : factsOf(readFigureFile(path, micro3d::readActions));
    if (!asJson) return factsAsText(facts);
    Json json{{"version", 1}};
    json.update(facts);
    return jsonText(json);
}

FigureFiles::FigureFiles(const std::string& path, std::string actionsPath, std::vector<std::string> texturePaths) {
    const bool isModel = figureFileKind(path) == FigureFile::Model;
    if (actionsPath.empty()) actionsPath = isModel ? namesakeOf(path, ".mtra") : path;
    if (!actionsPath.empty()) actions = readFigureFile(actionsPath, micro3d::readActions);

    const std::string modelPath = isModel ? path : namesakeOf(path, ".mbac");
    if (modelPath.empty()) {
        throw FileError(path + " has no .mbac of the same name beside it; view the model, and give this as --actions");
    }
    model = readFigureFile(modelPath, micro3d::readModel);

    const std::string namesake = namesakeOf(modelPath, ".bmp");
    if (texturePaths.empty() && !namesake.empty()) texturePaths = {namesake};
    for (const std::string& texturePath : texturePaths) {
        textures.push_back(readFigureFile(texturePath, [](ByteView file) { return micro3d::Texture(file); }));
    }
}

}  // namespace softkey::host
