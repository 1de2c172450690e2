#pragma once

#include "vm/runtime/machine.h"

namespace softkey::vm {

// A stretch in which a debugger runs code or makes objects, and which can be taken back, even in the middle of a slice.
// No object may move meanwhile, so the caller forbids collections.
class Excursion {
public:
    explicit Excursion(Machine& machine);

    // Whether a static of the game, or an object that it could reach, is no longer as it was.
    bool hasChangedGame() const;
    // Watched objects that were there before stay watched.
    void takeBack() const;

private:
    Machine& machine_;
    std::shared_ptr<const Snapshot> snapshot_;
    Bytes heap_;
    std::vector<Ref> objects_;
    std::vector<std::pair<const Slot*, Slot>> statics_;
};

}  // namespace softkey::vm
