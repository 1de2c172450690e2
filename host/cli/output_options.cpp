#include "host/cli/output_options.h"

#include "host/core/usage_error.h"

namespace softkey::host {

void addOutputOptions(CLI::App& command, OutputOptions& options) {
    addOption(command, "--out", "DIR", "Where the results and their pages go", [&](const std::string& value) {
        if (value.empty()) throw UsageError("it needs a folder");
        options.out = value;
    })->required();
    addOption(command, "--baseline", "DIR", "List what has changed since the run in DIR",
              [&](const std::string& value) { options.baseline = value; });
    addOption(command, "--ratings", "FILE", "Your own ratings and notes (default: ratings.toml in --out)",
              [&](const std::string& value) { options.ratings = value; });
}

}  // namespace softkey::host
