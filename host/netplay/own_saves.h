#pragma once

#include <set>

#include "host/netplay/timeline.h"
#include "midp/saves/saves_keeper.h"

namespace softkey::host::netplay {

// The saves on this PC's disk. They take what the player's phone saves in confirmed time, for as long as that has come
// from them. A fault of the disk is told and not thrown, since the game must go on for the others.
class OwnSaves {
public:
    using Say = std::function<void(const std::string&)>;

    // Throws midp::SavesError, as for a file of a later release.
    OwnSaves(const PhoneSetup& phone, Say say);

    const midp::SaveData& latest() const { return keeper_.latest(); }
    bool isWriting() const { return isWriting_; }
    void stopWriting() { isWriting_ = false; }

    // The phone has these saves after a state. Unless this PC has seen them before, they count as its own only on the
    // host's word, and what they replace joins the good copies.
    void follow(const HashedSaves& saves, bool isJump, bool isVouchedFor);
    void commit(const HashedSaves& saves, Time time);
    // Writes what still waits, with these last saves if there are any.
    void finish(const midp::SaveData* last, Time time);

private:
    void attempt(const std::function<void()>& write);

    midp::SavesKeeper keeper_;
    Say say_;
    // The hashes of all that these saves have been.
    std::set<uint64_t> history_;
    bool isWriting_ = false;
    std::string lastFault_;
};

}  // namespace softkey::host::netplay
