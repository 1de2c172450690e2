#include "midp/rms/bindings.h"

#include "base/text.h"
#include "midp/handset/handset.h"
#include "midp/rms/record_edits.h"
#include "midp/saves/phone_saves.h"

namespace softkey::midp {
namespace {

using vm::Vm;
using StoreName = std::u16string_view;

// A write is far cheaper than on flash memory, but not so cheap that a loop of them stalls the PC.
constexpr Time kWriteCost = std::chrono::microseconds(500);
constexpr Time kStoredByteCost{2};
constexpr Time kListedEntryCost{20};

const Stores& storesOf(Vm& vm, int suite) {
    return vm.service<PhoneSaves>().stores(vm, suite);
}

const Store& storeOf(Vm& vm, int suite, StoreName name) {
    const Store& store = openStore(storesOf(vm, suite), name);
    if (suite != PhoneSaves::kOwnSuite) requireAccess(store, StoreAccess::Readable);
    return store;
}

// Returns the number of the record that the plan named.
int32_t edit(Vm& vm, int suite, StoreName name, const char* action, const SavesDisk::Plan& plan) {
    StoreChange made;
    vm.service<PhoneSaves>().changeStore(vm, suite, [&](const Stores& stores) {
        // First, since the ways in which a plan fails would tell of a private store's records.
        if (suite != PhoneSaves::kOwnSuite) requireAccess(openStore(stores, name), StoreAccess::Writable);
        made = plan(stores);
        return made;
    });
    vm.charge(kWriteCost + kStoredByteCost * std::ssize(made.data));
    if (vm.environment().traces("rms")) {
        std::string message = action + (" \"" + toUtf8(made.store) + '"');
        if (made.recordId != 0) message += " record " + std::to_string(made.recordId);
        if (!made.data.empty()) message += ", " + std::to_string(made.data.size()) + " bytes";
        vm.log(vm::LogLevel::Trace, "rms", message);
    }
    return made.recordId;
}

ByteView recordData(std::optional<ByteView> array, int32_t offset, int32_t length) {
    if (length == 0) return {};
    if (!array) throw vm::NullPointerError("record data");
    return vm::slice(*array, offset, length);
}

StoreAccess accessOf(int32_t access) {
    if (access < 0 || access > static_cast<int>(StoreAccess::Writable)) throw vm::IllegalArgumentError();
    return static_cast<StoreAccess>(access);
}

int32_t currentAccess(Vm& vm, int suite, StoreName name) {
    vm.service<PhoneSaves>().refresh(vm, suite);
    const Store* store = storesOf(vm, suite).find(name);
    return store ? static_cast<int32_t>(store->header.access) : -1;
}

std::vector<std::u16string> storeNames(Vm& vm) {
    std::vector<std::u16string> names;
    for (const auto& [name, store] : storesOf(vm, PhoneSaves::kOwnSuite).all()) names.push_back(name);
    vm.charge(kListedEntryCost * std::ssize(names));
    return names;
}

std::vector<int32_t> recordIds(Vm& vm, int suite, StoreName name) {
    std::vector<int32_t> ids;
    for (const auto& [id, data] : storeOf(vm, suite, name).records) ids.push_back(id);
    if (vm.service<Handset>().quirks.newestRecordFirst) std::ranges::reverse(ids);
    vm.charge(kListedEntryCost * std::ssize(ids));
    return ids;
}

int32_t readRecord(Vm& vm, int suite, StoreName name, int32_t id, std::span<uint8_t> buffer, int32_t offset) {
    const Bytes& data = recordOf(storeOf(vm, suite, name), id);
    std::ranges::copy(data, vm::slice(buffer, offset, std::ssize(data)).begin());
    vm.charge(kStoredByteCost * std::ssize(data));
    return static_cast<int32_t>(data.size());
}

std::optional<Bytes> copyRecord(Vm& vm, int suite, StoreName name, int32_t id) {
    const Bytes& data = recordOf(storeOf(vm, suite, name), id);
    vm.charge(kStoredByteCost * std::ssize(data));
    return data.empty() ? std::nullopt : std::optional(data);
}

// It tells the size of a suite's saves, so another suite must share a store first.
int32_t roomIn(Vm& vm, int suite) {
    const Stores& stores = storesOf(vm, suite);
    const auto isShared = [](const auto& entry) { return entry.second->header.access != StoreAccess::Private; };
    if (suite != PhoneSaves::kOwnSuite && std::ranges::none_of(stores.all(), isShared)) return 0;
    return int32_t(std::max<int64_t>(0, kSuiteQuota - Store::kRecordOverhead - stores.size()));
}

void bindReading(vm::NativeTable::ClassBinder storage) {
    storage.bind<&currentAccess>("access")
        .bind<&storeNames>("names")
        .bind<&recordIds>("recordIds")
        .bind<&readRecord>("read")
        .bind<&copyRecord>("copyOf")
        .bind("findSuite",
              [](Vm& vm, const std::string& vendor, const std::string& name) {
                  return vm.service<PhoneSaves>().findSuite(vm, {vendor, name}).value_or(-1);
              })
        .bind("version", [](Vm& vm, int suite, StoreName name) { return storeOf(vm, suite, name).header.version; })
        .bind("modified", [](Vm& vm, int suite, StoreName name) { return storeOf(vm, suite, name).header.modified; })
        .bind("nextId", [](Vm& vm, int suite, StoreName name) { return storeOf(vm, suite, name).header.nextId; })
        .bind("size", [](Vm& vm, int suite, StoreName name) { return int32_t(storeOf(vm, suite, name).size); })
        .bind("count",
              [](Vm& vm, int suite, StoreName name) { return int32_t(storeOf(vm, suite, name).records.size()); })
        .bind("recordSize", [](Vm& vm, int suite, StoreName name,
                               int32_t id) { return int32_t(recordOf(storeOf(vm, suite, name), id).size()); })
        .bind<&roomIn>("room");
}

void bindWriting(vm::NativeTable::ClassBinder storage) {
    storage
        .bind("create",
              [](Vm& vm, StoreName name, int32_t access) {
                  edit(vm, PhoneSaves::kOwnSuite, name, "create", [&](const Stores& stores) {
                      return planCreateStore(stores, name, accessOf(access), vm.date());
                  });
              })
        .bind("erase",
              [](Vm& vm, StoreName name) {
                  edit(vm, PhoneSaves::kOwnSuite, name, "delete",
                       [&](const Stores& stores) { return planDeleteStore(stores, name); });
              })
        .bind("setAccess",
              [](Vm& vm, StoreName name, int32_t access) {
                  edit(vm, PhoneSaves::kOwnSuite, name, "set the mode of",
                       [&](const Stores& stores) { return planSetAccess(stores, name, accessOf(access)); });
              })
        .bind("add",
              [](Vm& vm, int suite, StoreName name, std::optional<ByteView> array, int32_t offset, int32_t length) {
                  const ByteView data = recordData(array, offset, length);
                  return edit(vm, suite, name, "add",
                              [&](const Stores& stores) { return planAddRecord(stores, name, data, vm.date()); });
              })
        .bind("set",
              [](Vm& vm, int suite, StoreName name, int32_t id, std::optional<ByteView> array, int32_t offset,
                 int32_t length) {
                  const ByteView data = recordData(array, offset, length);
                  edit(vm, suite, name, "set",
                       [&](const Stores& stores) { return planSetRecord(stores, name, id, data, vm.date()); });
              })
        .bind("delete", [](Vm& vm, int suite, StoreName name, int32_t id) {
            edit(vm, suite, name, "delete",
                 [&](const Stores& stores) { return planDeleteRecord(stores, name, id, vm.date()); });
        });
}

}  // namespace

void bindRms(vm::NativeTable& natives) {
    const auto storage = natives.in("javax/microedition/rms/Storage");
    bindReading(storage);
    bindWriting(storage);
}

}  // namespace softkey::midp
