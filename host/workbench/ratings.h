#pragma once

#include <map>
#include <optional>
#include <string>

#include "host/workbench/result.h"

namespace softkey::host {

// A curator's own ratings and notes, by the hash of the JAR. Softkey only ever reads the file.
class Ratings {
public:
    // Reads the file that was named or, if none was, the one in the output folder if it is there. Throws UsageError.
    Ratings(const std::string& path, const std::string& out);

    // Sets the result's rating, from the curator's word or else from the evidence, and its note.
    void apply(Result& result) const;

private:
    struct Entry {
        std::optional<Rating> rating;
        std::string note;
    };

    void take(const std::string& name, const std::string& value);

    std::map<std::string, Entry> entries_;
};

}  // namespace softkey::host
