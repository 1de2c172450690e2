#include "midp/saves/stores.h"

#include <algorithm>

namespace softkey::midp {

const Store* Stores::find(std::u16string_view name) const {
    const auto found = stores_->find(name);
    return found == stores_->end() ? nullptr : &*found->second;
}

int64_t Stores::growth(const StoreChange& change) const {
    const Store* store = find(change.store);
    if (change.kind == StoreChange::Kind::EraseStore) return store ? -store->size : 0;

    int64_t growth = store ? 0 : Store::kOverhead;
    if (change.kind == StoreChange::Kind::PutRecord) growth += Store::kRecordOverhead + std::ssize(change.data);
    if (store && change.kind != StoreChange::Kind::PutHeader) {
        const auto old = store->records.find(change.recordId);
        if (old != store->records.end()) growth -= Store::kRecordOverhead + std::ssize(*old->second);
    }
    return growth;
}

void Stores::apply(const StoreChange& change) {
    const int64_t added = growth(change);
    size_ += added;
    const std::u16string name(change.store);
    if (change.kind == StoreChange::Kind::EraseStore) {
        stores_.edit().erase(name);
        return;
    }
    const auto [entry, isNew] = stores_.edit().try_emplace(name);
    Store& store = entry->second.edit();
    store.size = isNew ? added : store.size + added;
    store.header = change.header;
    if (change.kind == StoreChange::Kind::EraseRecord) store.records.erase(change.recordId);
    if (change.kind == StoreChange::Kind::PutRecord) {
        store.records.insert_or_assign(change.recordId, Shared(Bytes(change.data.begin(), change.data.end())));
    }
}

bool Stores::operator==(const Stores& other) const {
    if (&all() == &other.all()) return true;
    const auto sameRecord = [](const auto& a, const auto& b) { return a.first == b.first && *a.second == *b.second; };
    return std::ranges::equal(all(), other.all(), [&](const auto& a, const auto& b) {
        return a.first == b.first && a.second->header == b.second->header &&
               std::ranges::equal(a.second->records, b.second->records, sameRecord);
    });
}

}  // namespace softkey::midp
