#include <cstdio>

#include "base/os/files.h"
#include "host/cli/commands.h"
#include "host/run/info.h"
#include "host/run/run.h"
#include "host/run/state_file.h"
#include "host/run/state_info.h"
#include "host/run/trial_worker.h"
#include "host/viewer/figure_files.h"
#include "host/viewer/viewer.h"

namespace softkey::host {
namespace {

struct InfoOptions {
    std::string file;
    bool json = false;
};

std::string describeFile(const InfoOptions& options) {
    if (isStateFile(options.file) || hasExtension(options.file, ".state"))
        return describeStateFile(options.file, options.json);
    if (figureFileKind(options.file)) return describeFigureFile(options.file, options.json);
    if (isModelFile(options.file)) return describeModel(options.file, options.json);
    const std::shared_ptr<const Game> opened = openGame(options.file);
    // The JSON describes the game itself, and leaves out the settings beside it.
    const auto game =
        fitGameInWorker(options.file, {opened, options.json ? GameSettings() : opened->settingsBeside(), 1});
    return options.json ? describeGameAsJson(*game) : describeGame(*game);
}

}  // namespace

void addInfoCommand(CLI::App& program, Action& action) {
    CLI::App& info = *program.add_subcommand("info", "Describe a game, a state or a 3D model");
    const auto options = std::make_shared<InfoOptions>();
    info.add_option("FILE", options->file, "A .jar, .jad, .state, .m3g, .mbac or .mtra")->required()->option_text(" ");
    info.add_flag("--json", options->json, "Give every detail, as JSON");
    info.callback([options, &action] {
        action = [options] {
            std::fputs(describeFile(*options).c_str(), stdout);
            return kExitFine;
        };
    });
}

}  // namespace softkey::host
