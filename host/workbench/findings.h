#pragma once

#include <array>

#include "host/workbench/baseline.h"

namespace softkey::host {

// What `softkey merge` needs to know of one shard.
struct ShardRecord {
    Shard shard;
    // See conditionsOf and Plan::files.
    std::string conditions;
    std::string files;
    // Case::place for each result.
    std::vector<int64_t> places;
};

// All that a finished run has to say.
struct Findings {
    struct MissingApi {
        std::string name;
        // JARs that came to need it as they ran, and JARs that refer to it at all.
        int neededBy = 0;
        int referredBy = 0;
    };

    std::vector<Result> results;
    // Absent without a baseline.
    std::optional<std::vector<Change>> changes;
    // Absent for a whole run.
    std::optional<ShardRecord> shard;
    // For each title, the indices of its results, with the best build first.
    std::vector<std::vector<size_t>> titles;

    // Fills in `titles`, and each result's title and original.
    void groupByTitle();
    int count(Verdict verdict) const;
    int failureCount() const;
    int regressionCount() const;
    // The most wanted first.
    std::vector<MissingApi> missingApis() const;
};

}  // namespace softkey::host
