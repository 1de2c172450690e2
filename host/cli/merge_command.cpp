#include "host/cli/commands.h"
#include "host/cli/output_options.h"
#include "host/workbench/merge.h"

namespace softkey::host {

void addMergeCommand(CLI::App& program, Action& action) {
    CLI::App& merge = *program.add_subcommand("merge", "Join the shards of a test run, or publish a run again");
    const auto folders = std::make_shared<std::vector<std::string>>();
    const auto options = std::make_shared<OutputOptions>();
    merge.add_option("DIR", *folders, "The --out folder of a `softkey test`")->required()->option_text(" ");
    addOutputOptions(merge, *options);
    merge.footer(
        "Examples:\n"
        "  softkey merge shards/* --out results\n"
        "  softkey merge results --out results --ratings ratings.toml");
    merge.callback(
        [folders, options, &action] { action = [folders, options] { return mergeRuns(*folders, *options); }; });
}

}  // namespace softkey::host
