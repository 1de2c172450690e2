#pragma once

// Which JARs of a collection are the same bytes, which are builds of one title, and which build is best.

#include <span>
#include <string>
#include <vector>

#include "host/core/titles/build.h"

namespace softkey::host {

// Its numbers are places in the list that was grouped.
struct Title {
    struct Member {
        size_t index;
        // The earliest JAR with the same bytes, which is `index` itself unless this is a duplicate.
        size_t original;

        bool isDuplicate() const { return original != index; }
    };

    // The best first, and each duplicate after its original.
    std::vector<Member> members;
};

// Builds are of one title if they have its name and its vendor. Where the vendor has been lost, the MIDlet's class
// stands for it. The titles are in the order of their earliest builds. `language` is the player's, such as "en".
std::vector<Title> groupTitles(std::span<const Build* const> builds, const std::string& language = "en");

// What counts, in order: the language, no missing API, a screen that came with keys, 3D, a larger screen, the version.
bool isBetterBuild(const Build& one, const Build& other, const std::string& language = "en");

}  // namespace softkey::host
