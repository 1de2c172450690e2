#include "midp/saves/saves_keeper.h"

namespace softkey::midp {
namespace {

// Each write replaces the whole file, and some games save in every frame.
constexpr Time kShortestGapBetweenWrites = std::chrono::milliseconds(500);

// A game replaces a save by deleting or emptying the old one first, and it writes a file piece by piece.
bool mayBeUnfinished(const SaveData& before, const SaveData& after) {
    return before.files != after.files || std::ranges::any_of(before.stores.all(), [&after](const auto& entry) {
               const Store* store = after.stores.find(entry.first);
               return !store || store->records.size() < entry.second->records.size();
           });
}

}  // namespace

SavesKeeper::SavesKeeper(std::filesystem::path folder, SavesKey key)
    : disk_(std::move(folder), std::move(key)), latest_(disk_.initial().data), settled_(latest_) {}

std::vector<std::string> SavesKeeper::findings() const {
    std::vector<std::string> lines = disk_.found().notes;
    if (!disk_.found().damage.empty()) lines.insert(lines.begin(), disk_.found().damage);
    return lines;
}

void SavesKeeper::commit(const SaveData& data, Time now) {
    const bool hasChanged = data != latest_;
    latest_ = data;
    if (hasChanged) {
        const Time first = waiting_ ? waiting_->first : now;
        const Time quiet = mayBeUnfinished(settled_, latest_) ? HeldChange::kQuiet : Time(0);
        waiting_ = {first, std::min(now + quiet, first + HeldChange::kOldest)};
    }
    if (!waiting_ || now < std::max(waiting_->due, nextWrite_)) return;
    // If the write fails, it waits for another turn.
    nextWrite_ = now + HeldChange::kQuiet;
    write();
    nextWrite_ = now + kShortestGapBetweenWrites;
}

void SavesKeeper::turnBack(const SaveData& data) {
    nextWrite_ = Time(0);
    if (data == latest_) {
        if (waiting_) waiting_ = {Time(0), Time(0)};
        return;
    }
    // What waits was saved in time that stood.
    if (waiting_) write();
    settled_ = latest_ = data;
    keepsCopy_ = true;
}

void SavesKeeper::finish() {
    if (waiting_) write();
    disk_.keepCopyOfWrites();
}

void SavesKeeper::write() {
    disk_.overwrite(latest_, keepsCopy_);
    settled_ = latest_;
    waiting_.reset();
    keepsCopy_ = false;
}

}  // namespace softkey::midp
