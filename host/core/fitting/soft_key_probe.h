#pragma once

#include <set>
#include <string>

#include "host/core/fitting/unseen_phone.h"

namespace softkey::host {

// Finds out whose soft-key codes a game answers. From one moment it plays a press of each code, and compares the
// pictures with those after a code that no handset has.
class SoftKeyProbe {
public:
    explicit SoftKeyProbe(const midp::Handset& own) : own_(own) {}

    // Leaves the phone as it was. Trying every maker's codes costs several times as much as trying the phone's own.
    void probe(UnseenPhone& unseen, bool triesOtherMakers);

    // Whether the game has shown that the phone's own codes suit it.
    bool isSettled() const { return answered_.contains(own_.keyCode(midp::Key::Soft2)); }
    // The profile whose codes the game answered while it ignored the phone's own. Null if there is none.
    const midp::Handset* betterProfile() const;

private:
    const midp::Handset& own_;
    std::set<int> answered_;
};

}  // namespace softkey::host
