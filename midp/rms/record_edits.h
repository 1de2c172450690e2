#pragma once

// RecordStore's rules. Each function works out a change without making it, or throws the Java exception.

#include "midp/saves/store_errors.h"
#include "midp/saves/stores.h"

namespace softkey::midp {

// A store that the guest has open. It is gone only if something outside the phone has erased it.
const Store& openStore(const Stores& stores, std::u16string_view name);
// For another suite's store. The Java class checks this and the length of names too, but unverified code can change a
// String after it has passed.
void requireAccess(const Store& store, StoreAccess needed);
const Bytes& recordOf(const Store& store, int32_t id);

StoreChange planCreateStore(const Stores& stores, std::u16string_view name, StoreAccess access, int64_t date);
StoreChange planDeleteStore(const Stores& stores, std::u16string_view name);
StoreChange planSetAccess(const Stores& stores, std::u16string_view name, StoreAccess access);
StoreChange planAddRecord(const Stores& stores, std::u16string_view name, ByteView data, int64_t date);
StoreChange planSetRecord(const Stores& stores, std::u16string_view name, int32_t id, ByteView data, int64_t date);
StoreChange planDeleteRecord(const Stores& stores, std::u16string_view name, int32_t id, int64_t date);

}  // namespace softkey::midp
