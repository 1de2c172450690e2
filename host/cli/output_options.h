#pragma once

#include "host/cli/commands.h"
#include "host/workbench/plan.h"

namespace softkey::host {

// Adds what `softkey test` and `softkey merge` share. The options must last as long as the command.
void addOutputOptions(CLI::App& command, OutputOptions& options);

}  // namespace softkey::host
