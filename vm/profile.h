#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/types.h"

namespace softkey::vm {

struct Method;

// Virtual time by call stack. What natives charge is counted exactly, and Java code is sampled. It goes by the methods'
// names, so it can cover several phones, on several threads, and outlast them.
class Profile {
public:
    struct MethodTime {
        std::string name;
        // In the method itself, and in all that it called as well.
        Time own{0};
        Time total{0};
    };

    // The most time of their own first.
    std::vector<MethodTime> methods() const;
    // A line for each stack: its methods from the outermost, with semicolons between, and then its microseconds.
    std::string folded() const;

private:
    friend class Sampler;

    // A stack. The first node is the empty one.
    struct Node {
        uint32_t caller = 0;
        uint32_t name = 0;
        Time time{0};
    };

    uint32_t nodeFor(uint32_t caller, const Method& method);

    mutable std::mutex mutex_;
    std::vector<Node> nodes_{1};
    std::vector<std::string> names_;
    std::map<std::string, uint32_t> nameIndices_;
    // By the caller's node and the name.
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> nodeIndices_;
};

}  // namespace softkey::vm
