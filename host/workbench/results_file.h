#pragma once

// results.json, which baselines and `softkey merge` read again.

#include "host/workbench/findings.h"

namespace softkey::host {

std::string writeResultsJson(const Findings& findings);

// The results and the shard of the run in a folder. Throws UsageError.
Findings readFindings(const std::string& folder);

}  // namespace softkey::host
