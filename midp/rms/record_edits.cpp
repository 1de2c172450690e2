#include "midp/rms/record_edits.h"

#include "base/text.h"

namespace softkey::midp {
namespace {

StoreChange withinQuota(const Stores& stores, const StoreChange& change) {
    const int64_t growth = stores.growth(change);
    if (growth > 0 && stores.size() + growth > kSuiteQuota) {
        throw StoreFullError("a game's saves are limited to " + std::to_string(kSuiteQuota >> 20) + " MiB");
    }
    return change;
}

StoreHeader touched(StoreHeader header, int64_t date) {
    if (header.version < INT32_MAX) ++header.version;
    header.modified = date;
    return header;
}

}  // namespace

const Store& openStore(const Stores& stores, std::u16string_view name) {
    const Store* store = stores.find(name);
    if (!store) throw StoreNotOpenError(toUtf8(name) + " has been erased");
    return *store;
}

void requireAccess(const Store& store, StoreAccess needed) {
    if (store.header.access < needed) throw vm::SecurityError("the record store belongs to another suite");
}

const Bytes& recordOf(const Store& store, int32_t id) {
    const auto found = store.records.find(id);
    if (found == store.records.end()) throw InvalidRecordIdError("no record " + std::to_string(id));
    return *found->second;
}

StoreChange planCreateStore(const Stores& stores, std::u16string_view name, StoreAccess access, int64_t date) {
    constexpr size_t kMaxNameLength = 32;
    if (name.empty() || name.size() > kMaxNameLength) {
        throw vm::IllegalArgumentError("a record store's name has 1 to 32 characters");
    }
    // Another instance of the game may just have made it.
    const Store* existing = stores.find(name);
    const StoreHeader header = existing ? existing->header : StoreHeader{.modified = date, .access = access};
    return withinQuota(stores, {StoreChange::Kind::PutHeader, name, header});
}

StoreChange planDeleteStore(const Stores& stores, std::u16string_view name) {
    if (!stores.find(name)) throw StoreNotFoundError(toUtf8(name));
    return {StoreChange::Kind::EraseStore, name};
}

StoreChange planSetAccess(const Stores& stores, std::u16string_view name, StoreAccess access) {
    StoreHeader header = openStore(stores, name).header;
    header.access = access;
    return {StoreChange::Kind::PutHeader, name, header};
}

StoreChange planAddRecord(const Stores& stores, std::u16string_view name, ByteView data, int64_t date) {
    StoreHeader header = touched(openStore(stores, name).header, date);
    if (header.nextId == INT32_MAX) throw StoreFullError("no record numbers are left");
    const int32_t id = header.nextId++;
    return withinQuota(stores, {StoreChange::Kind::PutRecord, name, header, id, data});
}

StoreChange planSetRecord(const Stores& stores, std::u16string_view name, int32_t id, ByteView data, int64_t date) {
    const Store& store = openStore(stores, name);
    recordOf(store, id);
    return withinQuota(stores, {StoreChange::Kind::PutRecord, name, touched(store.header, date), id, data});
}

StoreChange planDeleteRecord(const Stores& stores, std::u16string_view name, int32_t id, int64_t date) {
    const Store& store = openStore(stores, name);
    recordOf(store, id);
    return {StoreChange::Kind::EraseRecord, name, touched(store.header, date), id};
}

}  // namespace softkey::midp
