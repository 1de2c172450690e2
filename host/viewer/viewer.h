#pragma once

// `softkey view` and `softkey info` for 3D models. Faults are std::runtime_errors with one line for the user.

#include <optional>
#include <string>
#include <vector>

#include "base/types.h"
#include "gfx3d/backend.h"
#include "midp/handset/handset.h"

namespace softkey::host {

struct ViewOptions {
    std::string file;
    bool headless = false;
    std::string screenshot;
    // A .glb file to write. With one there is no window.
    std::string exportPath;
    midp::ScreenSize screen{480, 480};
    // Where the animation starts.
    Time time{0};
    // Show the whole scene even if the file has a camera.
    bool overview = false;
    gfx3d::Backend renderer = gfx3d::Backend::Software;
    // The files that go with a Mascot Capsule model.
    std::vector<std::string> textures;
    std::string actions;
};

void viewModel(const ViewOptions& options);

// Whether it is an .m3g file, by its first bytes or its extension.
bool isModelFile(const std::string& path);
std::string describeModel(const std::string& path, bool asJson);

}  // namespace softkey::host
