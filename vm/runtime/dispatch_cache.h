#pragma once

#include <array>

#include "vm/runtime/class.h"

namespace softkey::vm {

// Remembers what a call reaches on each class of receiver. It stands in for both virtual and interface tables, and a
// hit is also the proof that the receiver is not null and is of a fitting class.
class DispatchCache {
public:
    struct Entry {
        int32_t selector = -1;
        uint32_t classId = 0;
        Method* target = nullptr;
    };

    // An exact selector calls that very method, as invokespecial does.
    static int32_t selectorOf(const Method& method, bool exact) { return static_cast<int32_t>(method.id * 2 + exact); }
    static uint32_t methodIdOf(int32_t selector) { return selector / 2; }
    static bool isExact(int32_t selector) { return selector % 2; }
    static int32_t hashOf(int32_t selector) { return static_cast<int32_t>(selector * 0x9E3779B1U >> 20); }

    Entry& entryFor(int32_t hash, ClassId receiver) {
        return entries_[(static_cast<uint32_t>(hash) + receiver) % kSize];
    }

private:
    static constexpr uint32_t kSize = 4096;

    std::array<Entry, kSize> entries_;
};

}  // namespace softkey::vm
