#pragma once

#include "host/workbench/findings.h"
#include "host/workbench/ratings.h"

namespace softkey::host {

// Turns results into the files and the summary that `softkey test` and `softkey merge` end with.
class Publisher {
public:
    // Reads the baseline and the ratings at once, so that a fault in them is told before a long run. Throws UsageError.
    explicit Publisher(const OutputOptions& options);

    // Gives the exit status.
    int publish(std::vector<Result> results, std::optional<ShardRecord> shard = std::nullopt) const;

private:
    std::string out_;
    std::optional<Baseline> baseline_;
    Ratings ratings_;
};

}  // namespace softkey::host
