#include "vm/runtime/globals.h"

#include <algorithm>

#include "vm/native/java_error.h"

namespace softkey::vm {

Slot* Globals::add(int width, bool holdsReference) {
    if (count_ + width > kMaxSlots) throw OutOfMemoryError("there are too many static fields and interned strings");
    Slot* slot = &slots_[count_];
    count_ += width;
    if (holdsReference) references_.push_back(slot);
    return slot;
}

Slot* Globals::internSlot(std::u16string_view text) {
    if (const auto found = interned_.find(text); found != interned_.end()) return found->second;
    if (internedChars_ + text.size() > kMaxInternedChars) throw OutOfMemoryError("there is too much interned text");
    Slot* slot = add(1, true);
    internedChars_ += text.size();
    return interned_[std::u16string(text)] = slot;
}

void Globals::load(const std::vector<Slot>& saved) {
    std::fill(std::ranges::copy(saved, slots_.data()).out, slots_.data() + count_, 0);
}

}  // namespace softkey::vm
