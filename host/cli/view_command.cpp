#include "base/os/files.h"
#include "host/cli/commands.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "host/run/run.h"
#include "host/viewer/viewer.h"

namespace softkey::host {

void addViewCommand(CLI::App& program, Action& action) {
    CLI::App& view = *program.add_subcommand("view", "Show a 3D model, with its animation");
    const auto options = std::make_shared<ViewOptions>();
    view.add_option("FILE", options->file, "An .m3g, .mbac or .mtra file")->required()->option_text(" ");
    view.add_flag("--headless", options->headless, "Draw one picture, with no window");
    view.add_flag("--overview", options->overview, "Show the whole scene, even if the file has a camera");
    addTextOption(view, "--screenshot", "FILE.png", "Save the last picture", options->screenshot);
    addOption(view, "--export", "FILE.glb", "Write it as glTF, with its textures and animation, and open no window",
              [options](const std::string& path) {
                  if (path.empty() || hasExtension(path, ".gltf"))
                      throw UsageError("it writes binary glTF, so name a .glb file");
                  options->exportPath = path;
              });
    addOption(view, "--screen", "WxH", "The picture's size; 480x480 by default", [options](const std::string& text) {
        const auto size = midp::parseScreenSize(text);
        if (!size) throw UsageError("\"" + text + "\" is not a size from 32x32 to 2048x2048");
        options->screen = *size;
    });
    addOption(view, "--time", "DURATION", "Start the animation here, such as 1.5s",
              [options](const std::string& text) { options->time = parseDuration(text); });
    addOption(view, "--renderer", "software|opengl", "Who draws the picture; software by default",
              [options](const std::string& text) { options->renderer = parseRenderer(text); });
    view.add_option("--texture", options->textures, "A texture of an .mbac model; repeat it for each")
        ->allow_extra_args(false)
        ->option_text("FILE.bmp");
    addTextOption(view, "--actions", "FILE.mtra", "The actions of an .mbac model", options->actions);
    view.footer(
        "Drag or use the arrows to orbit, and the wheel or Page Up and Down to zoom.\n"
        "C changes the camera, and Space pauses.");
    view.callback([options, &action] {
        action = [options] {
            viewModel(*options);
            return kExitFine;
        };
    });
}

}  // namespace softkey::host
