#pragma once

#include <deque>
#include <map>

#include "host/netplay/messages.h"

namespace softkey::host::netplay {

// The host's account of what the other players have promised, from which it works out confirmed time.
class Ledger {
public:
    // Nothing is confirmed beyond `from` until the player has promised more.
    void open(int player, Time from);
    void close(int player) { accounts_.erase(player); }
    // After a jump in time: every promise is void.
    void restart(Time from);

    // The player has been sent a move of this time.
    void noteTold(int player, Time time);
    // False if it claims to have seen moves that it was never sent.
    bool notePromise(int player, const Progress& progress);

    // The player will make no move before this, unless another player first makes an earlier one.
    Time promiseOf(int player) const;
    // No player will make a move before this. It is kNever if there are none.
    Time leastPromise() const;

private:
    struct Account {
        Time firm;
        Time conditional{0};
        uint64_t told = 0;
        // The times of the last moves that it was told of, which its promise did not allow for.
        std::deque<Time> unseen;
    };

    std::map<int, Account> accounts_;
};

}  // namespace softkey::host::netplay
