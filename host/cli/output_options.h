#pragma once

#include "host/cli/commands.h"
#include "host/workbench/plan.h"

namespace softkey::host {

// Adds the required --out. The string must last as long as the command.
void addOutFolderOption(CLI::App& command, const char* help, std::string& folder);

// Adds what `softkey test` and `softkey merge` share. The options must last as long as the command.
void addOutputOptions(CLI::App& command, OutputOptions& options);

}  // namespace softkey::host
