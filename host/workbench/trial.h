#pragma once

#include "host/workbench/result.h"

namespace softkey::host {

// Runs one case in this process, and leaves its pictures, log and script in its folder, which must exist.
Result runTrial(const Case& testCase, const TestOptions& options);

// The script that leads to the verdict, relative to the output folder. It is kept up to date while the case runs.
inline std::string reproducingScript(const std::string& id) {
    return caseFolder(id) + "/reproduce.script";
}

}  // namespace softkey::host
