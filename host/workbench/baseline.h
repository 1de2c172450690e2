#pragma once

#include "host/workbench/result.h"

namespace softkey::host {

// How a case differs from an earlier run.
struct Change {
    // From the most to the least urgent. A case is untested if this PC could not run it.
    enum class Kind { Regression, Untested, Improvement, Pictures, Added, Removed };

    Kind kind;
    std::string id;
    std::string title;
    std::string detail;
    // The last pictures and their difference, relative to the output folder. Empty if those pictures are the same.
    std::string before;
    std::string after;
    std::string difference;
};

std::string_view toString(Change::Kind kind);

class Baseline {
public:
    // Throws UsageError unless the folder holds the results of a run, and is not the new run's `out`.
    Baseline(std::string folder, std::string out);

    // Writes the pictures that the changes name into `out`.
    std::vector<Change> compare(const std::vector<Result>& results) const;

private:
    std::optional<Change> compare(const Result& before, const Result& after) const;
    void illustrate(Change& change, const Result& before, const Result& after) const;

    std::string folder_;
    std::string out_;
    std::vector<Result> results_;
};

}  // namespace softkey::host
