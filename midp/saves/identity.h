#pragma once

// Whose saves are whose. A vendor and a name are not enough, because many games kept their tool's defaults.

#include <cstdint>
#include <string>
#include <vector>

namespace softkey::midp {

struct Suite;

// A suite's MIDlet-Vendor and MIDlet-Name.
struct SuiteName {
    std::string vendor;
    std::string name;

    auto operator<=>(const SuiteName&) const = default;  // NOLINT(modernize-use-nullptr): it misreads the default
};

// Sorted hashes of what a JAR is likely to share with other builds of its game. They are part of the file format.
using BuildTraits = std::vector<uint32_t>;

// From 0 to 1 for two builds of one game, and 0 for unrelated games.
double likeness(const BuildTraits& first, const BuildTraits& second);

// What a game's saves are looked up by.
struct SavesKey {
    // From the JAR's manifest.
    SuiteName own;
    // As the game sees it, which a JAD or an app property may have changed.
    SuiteName claimed = own;
    // As Softkey 0.2.0 read it, which may have been garbled.
    SuiteName former = own;
    // The user asked for the claimed name, so the saves under its own are not wanted.
    bool insists = false;
    // If empty, any game of that name will do.
    BuildTraits build;
};

SavesKey savesKeyOf(const Suite& suite);

}  // namespace softkey::midp
