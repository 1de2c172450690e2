#include "host/cli/commands.h"
#include "host/cli/output_options.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/extract/extract.h"

namespace softkey::host {

void addExtractCommand(CLI::App& program, Action& action) {
    CLI::App& extract = *program.add_subcommand("extract", "Save a game's pictures, sounds and models");
    const auto shared = std::make_shared<ExtractOptions>();
    ExtractOptions& options = *shared;
    options.play.parseRunOptions = parseRunOptions;
    options.play.duration = std::chrono::seconds(60);
    extract.add_option("GAME", options.game, "A .jar, a .jad, or a ZIP that holds one")->required()->option_text(" ");
    addOutFolderOption(extract, "Where they go", options.play.out);
    CLI::Option* const script =
        addTextOption(extract, "--script", "FILE", "Play this script or recording, and do not explore", options.script);
    addOption(extract, "--duration", "TIME", "Virtual time to explore for (default: 60s)",
              [&](const std::string& value) { options.play.duration = parseDuration(value); })
        ->excludes(script);
    addOption(extract, "--seed", "N", "Makes the explorer choose other keys (default: 1)",
              [&](const std::string& value) { options.play.seed = parseInteger(value, 0, UINT32_MAX); })
        ->excludes(script);
    addOption(extract, "--midlet", "N", "Which MIDlet to explore (default: 1)", [&](const std::string& value) {
        options.midlet = static_cast<int>(parseInteger(value, 1, INT32_MAX));
    })->excludes(script);
    addPropertyOption(extract, options.play.settings);
    extract.footer(
        "A game gives up only what it loads. To get a later level's assets, play it with\n"
        "`softkey run GAME --record FILE`, and give that file as --script.");
    extract.callback([shared, &action] { action = [shared] { return extractAssets(*shared); }; });
}

}  // namespace softkey::host
