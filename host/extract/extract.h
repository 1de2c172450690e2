#pragma once

#include <string>

#include "host/workbench/plan.h"

namespace softkey::host {

// What `softkey extract` was asked for. It plays as `softkey test` does, and takes those options from `play`.
struct ExtractOptions {
    std::string game;
    std::string script;
    int midlet = 1;
    TestOptions play;
};

// Gives the exit status.
int extractAssets(const ExtractOptions& options);

}  // namespace softkey::host
