#pragma once

#include "host/workbench/plan.h"

namespace softkey::host {

// Does all of `softkey merge`, and gives its exit status. If a shard is lost it throws UsageError, having written
// nothing.
int mergeRuns(const std::vector<std::string>& folders, const OutputOptions& options);

}  // namespace softkey::host
