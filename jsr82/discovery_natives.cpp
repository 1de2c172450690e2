#include <algorithm>

#include "jsr82/natives.h"

namespace softkey::bluetooth {
namespace {

constexpr Time kRequestCost = std::chrono::microseconds(200);

// Every request goes through this, which keeps a game from making them faster than a radio could.
Stack& stackForRequest(vm::Vm& vm) {
    vm.charge(kRequestCost);
    return stackOf(vm);
}

Id startInquiry(vm::Vm& vm, int accessCode) {
    Stack& stack = stackForRequest(vm);
    traceRadio(vm, [&] { return "inquiry with access code " + hexOf(accessCode, 6); });
    return stack.discovery().startInquiry(stack.radio(), accessCode);
}

// Returns a device's address and puts its class in `detail`, or at the end returns null and puts the outcome there.
std::optional<std::string> awaitDevice(vm::Vm& vm, Id inquiry, std::span<int32_t> detail) {
    int32_t& result = vm::slice(detail, 0, 1)[0];
    const auto step = stackOf(vm).discovery().takeFromInquiry(inquiry);
    if (!step) return awaited<std::string>(vm, std::nullopt);
    if (const auto* device = std::get_if<DeviceInfo>(&*step)) {
        traceRadio(vm, [&] { return "found " + formatAddress(device->address) + " " + device->name.value_or(""); });
        result = device->deviceClass;
        return formatAddress(device->address);
    }
    result = static_cast<int>(std::get<Outcome>(*step));
    return std::nullopt;
}

Id startSearch(vm::Vm& vm, const std::string& device, ByteView uuids) {
    Stack& stack = stackForRequest(vm);
    const std::vector<Uuid> pattern = decodedOr([&] { return decodePattern(uuids); });
    traceRadio(vm, [&] {
        std::string line = "search " + device + " for";
        for (const Uuid& uuid : pattern) line += " " + formatUuid(uuid);
        return line;
    });
    return stack.discovery().startSearch(stack.radio(), addressOf(device), pattern);
}

// Returns a sequence of records with only the wanted attributes, and puts the outcome in `detail`.
Bytes awaitRecords(vm::Vm& vm, Id search, std::span<const int32_t> wanted, std::span<int32_t> detail) {
    // Attributes 0 to 4 come on top of those that the game names.
    if (wanted.size() > Discovery::kMaxAttributes + 5) throw vm::IllegalArgumentError("Too many attributes");
    int32_t& outcome = vm::slice(detail, 0, 1)[0];
    auto result = stackOf(vm).discovery().takeSearch(search);
    if (!result) return awaited<Bytes>(vm, std::nullopt);
    traceRadio(vm, [&] { return "search found " + std::to_string(result->records.size()) + " records"; });
    outcome = static_cast<int>(result->outcome);
    const std::set<int32_t> ids(wanted.begin(), wanted.end());
    DataElement lists{DataElement::Type::Sequence};
    for (ServiceRecord& record : result->records) {
        std::erase_if(record.attributes, [&](const auto& attribute) { return !ids.contains(attribute.first); });
        lists.items.push_back(record.toElement());
    }
    Bytes bytes = encode(lists);
    chargeForBytes(vm, bytes.size() + wanted.size());
    return bytes;
}

std::vector<std::string> knownDevices(vm::Vm& vm, bool paired) {
    const Stack& stack = stackOf(vm);
    std::vector<std::string> addresses;
    if (paired) {
        for (const DeviceInfo& device : stack.radio().pairedDevices())
            addresses.push_back(formatAddress(device.address));
    } else {
        for (const Address address : stack.discovery().cachedDevices()) addresses.push_back(formatAddress(address));
    }
    return addresses;
}

}  // namespace

void bindDiscovery(vm::NativeTable& natives) {
    using vm::Vm;
    natives.in("softkey/bluetooth/Inquiry")
        .bind<&startInquiry>("begin")
        .bind<&awaitDevice>("awaitDevice")
        .bind("cancel", [](Vm& vm, Id id) { return stackOf(vm).discovery().cancelInquiry(stackOf(vm).radio(), id); });
    natives.in("softkey/bluetooth/Search")
        .bind<&startSearch>("begin")
        .bind<&awaitRecords>("awaitRecords")
        .bind("cancel", [](Vm& vm, Id id) { return stackOf(vm).discovery().cancelSearch(stackOf(vm).radio(), id); });
    natives.in("softkey/bluetooth/Devices")
        .bind<&knownDevices>("addresses")
        .bind("knownName",
              [](Vm& vm, const std::string& device) {
                  return stackOf(vm).discovery().knownName(stackOf(vm).radio(), addressOf(device));
              })
        .bind("askName",
              [](Vm& vm, const std::string& device) {
                  return stackForRequest(vm).discovery().askName(stackOf(vm).radio(), addressOf(device));
              })
        .bind("awaitName", [](Vm& vm, Id id) { return awaited(vm, stackOf(vm).discovery().takeName(id)); });
}

}  // namespace softkey::bluetooth
