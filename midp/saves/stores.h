#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/shared.h"
#include "base/types.h"

namespace softkey::midp {

inline constexpr int64_t kSuiteQuota = 16 << 20;

// What suites other than the owner may do. The numbers are part of the file format.
enum class StoreAccess { Private = 0, Readable = 1, Writable = 2 };

struct StoreHeader {
    int32_t nextId = 1;
    int32_t version = 0;
    int64_t modified = 0;
    StoreAccess access = StoreAccess::Private;

    bool operator==(const StoreHeader&) const = default;
};

struct Store {
    // What an empty store and an empty record count for, so that the quota bounds their number too.
    static constexpr int64_t kOverhead = 128;
    static constexpr int64_t kRecordOverhead = 16;

    StoreHeader header;
    std::map<int32_t, Shared<Bytes>> records;
    int64_t size = kOverhead;
};

// One step from a suite's saves to the next, which is made on disk first and then in memory.
struct StoreChange {
    enum class Kind { PutHeader, PutRecord, EraseRecord, EraseStore };

    Kind kind = Kind::PutHeader;
    std::u16string_view store;
    StoreHeader header;
    int32_t recordId = 0;
    ByteView data;
};

// A suite's record stores. Copies share what neither has changed.
class Stores {
public:
    using Map = std::map<std::u16string, Shared<Store>, std::less<>>;

    const Map& all() const { return *stores_; }
    const Store* find(std::u16string_view name) const;
    int64_t size() const { return size_; }
    // By how much a change would make size() grow.
    int64_t growth(const StoreChange& change) const;
    void apply(const StoreChange& change);

    bool operator==(const Stores& other) const;

private:
    Shared<Map> stores_;
    int64_t size_ = 0;
};

}  // namespace softkey::midp
