#include "jsr82/bindings.h"

#include "jsr82/natives.h"
#include "jsr82/stack/errors.h"

namespace softkey::bluetooth {

std::optional<std::string> bluetoothProperty(std::string_view name) {
    if (name == "bluetooth.api.version" || name == "obex.api.version") return "1.1";
    if (name == "bluetooth.connected.devices.max") return std::to_string(kMaxConnectedDevices);
    if (name == "bluetooth.l2cap.receiveMTU.max") return std::to_string(kMaxMtu);
    if (name == "bluetooth.sd.trans.max") return std::to_string(Discovery::kMaxSearches);
    if (name == "bluetooth.sd.attr.retrievable.max") return std::to_string(Discovery::kMaxAttributes);
    for (const char* ability : {"bluetooth.master.switch", "bluetooth.connected.inquiry", "bluetooth.connected.page",
                                "bluetooth.connected.inquiry.scan", "bluetooth.connected.page.scan"}) {
        if (name == ability) return "true";
    }
    return std::nullopt;
}

Stack& stackOf(vm::Vm& vm) {
    Stack* stack = vm.findService<Stack>();
    if (!stack) throw StateError("Bluetooth is switched off");
    return *stack;
}

Address addressOf(const std::string& text) {
    const auto address = parseAddress(text);
    if (!address) throw vm::IllegalArgumentError("Not a Bluetooth address: " + text);
    return *address;
}

void chargeForBytes(vm::Vm& vm, size_t count) {
    vm.charge(Time(4) * static_cast<int64_t>(count));
}

vm::Ref newByteArrays(vm::Vm& vm, const std::vector<Bytes>& parts) {
    const vm::Ref array = vm.newReferenceArray("java/lang/Object", std::ssize(parts));
    const std::span<vm::Ref> elements = vm::arrayOf<vm::Ref>(vm, array);
    for (size_t i = 0; i < parts.size(); ++i) elements[i] = vm::newArrayOf<uint8_t>(vm, parts[i]);
    return array;
}

void bindBluetooth(vm::NativeTable& natives) {
    using vm::Vm;
    natives.in("softkey/bluetooth/Adapter")
        .bind("isOn", [](Vm& vm) { return vm.findService<Stack>() != nullptr; })
        .bind("property", [](const std::string& name) { return bluetoothProperty(name); })
        .bind("normalAddress", [](const std::string& text) { return formatAddress(addressOf(text)); })
        .bind("address", [](Vm& vm) { return formatAddress(stackOf(vm).radio().local().address); })
        .bind("name", [](Vm& vm) { return stackOf(vm).radio().local().name.value_or(""); })
        .bind("deviceClass", [](Vm& vm) { return stackOf(vm).radio().local().deviceClass; })
        .bind("discoverable", [](Vm& vm) { return stackOf(vm).radio().discoverable(); })
        .bind("setDiscoverable", [](Vm& vm, int mode) { return stackOf(vm).setDiscoverable(mode); })
        .bind("security",
              [](Vm& vm, const std::string& device) {
                  return stackOf(vm).security(addressOf(device)).value_or(Security::None);
              })
        .bind("authenticate",
              [](Vm& vm, const std::string& device) { return stackOf(vm).authenticate(addressOf(device)); });
    bindDiscovery(natives);
    bindRecords(natives);
    bindChannels(natives);
    bindObex(natives);
}

}  // namespace softkey::bluetooth
