#pragma once

#include <array>

#include "host/workbench/baseline.h"

namespace softkey::host {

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

    int count(Verdict verdict) const;
    int failureCount() const;
    int regressionCount() const;
    // The most wanted first.
    std::vector<MissingApi> missingApis() const;
};

// The three files. Whatever text a JAR holds stays text in each.
std::string writeResultsJson(const Findings& findings);
std::string writeJunit(const Findings& findings);
std::string writeGallery(const Findings& findings);

// For text and attribute values in XML and HTML. Control characters, and what neither can hold, become U+FFFD.
std::string escapeMarkup(std::string_view text);

}  // namespace softkey::host
