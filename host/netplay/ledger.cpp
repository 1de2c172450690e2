#include "host/netplay/ledger.h"

#include <algorithm>

#include "host/core/session/session.h"

namespace softkey::host::netplay {

void Ledger::open(int player, Time from) {
    accounts_[player] = {from};
}

void Ledger::restart(Time from) {
    for (auto& [player, account] : accounts_) account = {from, Time(0), account.told};
}

void Ledger::noteTold(int player, Time time) {
    const auto found = accounts_.find(player);
    if (found == accounts_.end()) return;
    ++found->second.told;
    found->second.unseen.push_back(time);
}

bool Ledger::notePromise(int player, const Progress& progress) {
    const auto found = accounts_.find(player);
    if (found == accounts_.end()) return true;
    Account& account = found->second;
    if (progress.movesSeen > account.told) return false;
    while (account.unseen.size() > account.told - progress.movesSeen) account.unseen.pop_front();
    account.conditional = progress.until;
    if (!progress.isConditional) account.firm = std::max(account.firm, progress.until);
    return true;
}

Time Ledger::promiseOf(int player) const {
    const auto found = accounts_.find(player);
    if (found == accounts_.end()) return kNever;
    Time conditional = found->second.conditional;
    // A move shows in the phones only once its step has run.
    for (const Time time : found->second.unseen) conditional = std::min(conditional, time + Session::kStep);
    return std::max(found->second.firm, conditional);
}

Time Ledger::leastPromise() const {
    Time least = kNever;
    for (const auto& [player, account] : accounts_) least = std::min(least, promiseOf(player));
    return least;
}

}  // namespace softkey::host::netplay
