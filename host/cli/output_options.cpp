#include "host/cli/output_options.h"

#include "host/core/usage_error.h"

namespace softkey::host {

void addOutFolderOption(CLI::App& command, const char* help, std::string& folder) {
    addOption(command, "--out", "DIR", help, [&](const std::string& value) {
        if (value.empty()) throw UsageError("it needs a folder");
        folder = value;
    })->required();
}

void addOutputOptions(CLI::App& command, OutputOptions& options) {
    addOutFolderOption(command, "Where the results and their pages go", options.out);
    addOption(command, "--baseline", "DIR", "List what has changed since the run in DIR",
              [&](const std::string& value) { options.baseline = value; });
    addOption(command, "--ratings", "FILE", "Your own ratings and notes (default: ratings.toml in --out)",
              [&](const std::string& value) { options.ratings = value; });
}

}  // namespace softkey::host
