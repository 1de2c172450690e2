#include "midp/saves/version_1.h"

namespace softkey::midp {

void readVersion1(Database& database, Version1Slot slot, SavesContents& into) {
    // Far more than a full quota needs. An imported file may lack its indexes, or repeat its rows.
    constexpr int64_t kMostSteps = 50'000'000;
    const Database::WorkLimit limit(database, kMostSteps);
    auto count = [&database, room = 4 * kSuiteQuota](int64_t bytes) mutable {
        if ((room -= bytes) < 0) throw oversizeSaves(database.path());
    };
    // Virtual tables and generated columns compute what is read from them, so a tiny file could yield gigabytes.
    const char* const countComputed =
        "SELECT count(*) FROM sqlite_schema AS each_table WHERE type = 'table' AND "
        "(rootpage = 0 OR EXISTS (SELECT 1 FROM pragma_table_xinfo(each_table.name) WHERE hidden))";
    if (database.number(countComputed) != 0) throw damagedSaves(database.path());
    auto suite = database.query("SELECT vendor, name FROM suite");
    if (!suite.step()) throw damagedSaves(database.path());
    into.owner.name = {suite.text(0), suite.text(1)};

    const auto slotNumber = static_cast<int64_t>(slot);
    auto stores =
        database.query("SELECT name, next_id, version, modified, access FROM stores WHERE slot = ?", slotNumber);
    while (stores.step()) {
        count(Store::kOverhead + std::ssize(stores.bytes(0)));
        const std::u16string name = decodeStoreName(stores.bytes(0));
        StoreChange change{.store = name};
        change.header = {
            .nextId = static_cast<int32_t>(std::clamp<int64_t>(stores.integer(1), 1, INT32_MAX)),
            .version = static_cast<int32_t>(stores.integer(2)),
            .modified = stores.integer(3),
            .access = static_cast<StoreAccess>(std::clamp<int64_t>(stores.integer(4), 0, 2)),
        };
        into.data.stores.apply(change);

        change.kind = StoreChange::Kind::PutRecord;
        auto records = database.query("SELECT id, data FROM records WHERE slot = ? AND store = ? ORDER BY id",
                                      slotNumber, stores.bytes(0));
        while (records.step()) {
            if (records.integer(0) < 1 || records.integer(0) >= INT32_MAX) continue;
            change.recordId = static_cast<int32_t>(records.integer(0));
            change.data = records.bytes(1);
            count(Store::kRecordOverhead + std::ssize(change.data));
            change.header.nextId = std::max(change.header.nextId, change.recordId + 1);
            into.data.stores.apply(change);
        }
    }
}

}  // namespace softkey::midp
