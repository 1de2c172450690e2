#pragma once

#include "host/workbench/plan.h"

namespace softkey::host {

// As a shell reports a program that Ctrl+C ended.
inline constexpr int kExitInterrupted = 130;

// Does all of `softkey test`, and gives its exit status.
int runBatch(const TestOptions& options);

}  // namespace softkey::host
