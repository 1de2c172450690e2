#pragma once

#include <optional>
#include <string>

#include "host/core/fitting/fit.h"

namespace softkey::host {

// Remembers what trial runs have found. A `key` is a hash of all that the fit depends on.
struct FitCache {
    // Without one, nothing is remembered.
    std::string folder;
    // Changes with each build of the code that makes the runs.
    std::string build;

    // That of this user and this program.
    static FitCache usual();

    // A file that is damaged, or from another build, counts as absent.
    std::optional<Fit> read(const std::string& key) const;
    // A cache that cannot be written only means that the trial runs are made again.
    void write(const std::string& key, const Fit& fit) const;
};

}  // namespace softkey::host
