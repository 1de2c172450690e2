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
    addTextOption(command, "--baseline", "DIR", "List what has changed since the run in DIR", options.baseline);
    addTextOption(command, "--ratings", "FILE", "Your own ratings and notes (default: ratings.toml in --out)",
                  options.ratings);
}

}  // namespace softkey::host
