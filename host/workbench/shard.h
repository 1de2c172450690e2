#pragma once

#include <string>
#include <string_view>

namespace softkey::host {

// One of the parts that `--shard I/N` splits a run into. The whole run is shard 1 of 1.
struct Shard {
    static constexpr int kMost = 100'000;

    // Counts from 1.
    int index = 1;
    int count = 1;

    // Reads "I/N". Throws UsageError.
    static Shard parse(std::string_view text);

    // Goes by the file's path below PATH alone, so that every machine agrees without opening it.
    bool takes(const std::string& file) const;
};

}  // namespace softkey::host
