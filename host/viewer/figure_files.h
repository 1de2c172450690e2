#pragma once

// Mascot Capsule's files on disk. Faults are FileErrors.

#include <string>

#include "oem/micro3d/data/actions.h"
#include "oem/micro3d/data/model.h"
#include "oem/micro3d/data/texture.h"

namespace softkey::host {

enum class FigureFile { Model, Actions };

// By its first bytes or its extension.
std::optional<FigureFile> figureFileKind(const std::string& path);
std::string describeFigureFile(const std::string& path, bool asJson);

// A model does not name its textures or its actions, so those that are not given are looked for beside it.
struct FigureFiles {
    // The files do not say how fast they are to be played.
    static constexpr Time kTimePerFrame = std::chrono::milliseconds(50);

    // The path is of either kind of file.
    FigureFiles(const std::string& path, std::string actionsPath, std::vector<std::string> texturePaths);

    micro3d::Model model;
    micro3d::Actions actions;
    std::vector<micro3d::Texture> textures;
};

}  // namespace softkey::host
