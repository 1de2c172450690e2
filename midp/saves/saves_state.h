#pragma once

#include "midp/saves/saves_disk.h"
#include "vm/native/native_object.h"

namespace softkey::midp {

// The saves that a phone has looked at, by the number of their suite.
struct SavesState : vm::Native<SavesState> {
    static constexpr const char* kTypeName = "midp.Saves";

    // What a state says beyond the saves themselves, until PhoneSaves has taken it up.
    struct Loaded {
        std::vector<SuiteName> otherSuites;
        std::vector<std::string> heldFiles;
    };

    // A state holds only the running suite's saves. Those of others are not the game's to turn back.
    void serialize(Archive& archive) override;

    std::map<int, SuiteSaves> suites;
    Loaded loaded;
};

}  // namespace softkey::midp
