#pragma once

#include <optional>
#include <string>

#include "host/core/fitting/fit.h"

namespace softkey::host {

// `key` is a hash of all that the fit depends on. A file that is damaged, or from another build, counts as absent.
std::optional<Fit> readCachedFit(const std::string& key);
// A cache that cannot be written only means that the trial runs are made again.
void writeCachedFit(const std::string& key, const Fit& fit);

}  // namespace softkey::host
