#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/os/zeroed_memory.h"
#include "vm/native/ref.h"

namespace softkey::vm {

// The slots of static fields, interned strings and Class objects. What they hold is guest state, but which slot
// is whose is not, so translated code can point at them across a restore.
class Globals {
public:
    Slot* add(int width, bool holdsReference);
    // The slot for the one String with this text. It is null until that string is needed.
    Slot* internSlot(std::u16string_view text);
    const auto& interned() const { return interned_; }
    const std::vector<Slot*>& references() const { return references_; }

    std::vector<Slot> save() const { return {slots_.data(), slots_.data() + count_}; }
    void load(const std::vector<Slot>& saved);

private:
    static constexpr size_t kMaxSlots = 1 << 20;
    static constexpr size_t kMaxInternedChars = 16 << 20;

    ZeroedMemory<Slot> slots_{kMaxSlots};
    size_t count_ = 0;
    std::vector<Slot*> references_;
    // Not hashed, since a guest could choose texts that collide.
    std::map<std::u16string, Slot*, std::less<>> interned_;
    size_t internedChars_ = 0;
};

}  // namespace softkey::vm
