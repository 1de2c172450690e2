#pragma once

// What the binding files share.

#include "jsr82/stack/stack.h"
#include "vm/native/native_table.h"

namespace softkey::bluetooth {

// Every thread that waits for Bluetooth parks on this.
inline constexpr vm::Signal kRadioSignal = "Bluetooth";

std::optional<std::string> bluetoothProperty(std::string_view name);

// Throws StateError if the phone's Bluetooth is off.
Stack& stackOf(vm::Vm& vm);
// Throws IllegalArgumentError.
Address addressOf(const std::string& text);
void chargeForBytes(vm::Vm& vm, size_t count);
// An Object[] of byte arrays.
vm::Ref newByteArrays(vm::Vm& vm, const std::vector<Bytes>& parts);

// The result, or a default that nobody sees because the native has been parked.
template <class T>
T awaited(vm::Vm& vm, std::optional<T> result) {
    if (!result) vm.park(kRadioSignal);
    return std::move(result).value_or(T{});
}

// Runs a decoder on bytes from the guest.
template <class Error = vm::IllegalArgumentError, class Decode>
auto decodedOr(Decode decode) {
    try {
        return decode();
    } catch (const Malformed& fault) {
        throw Error(std::string("Unusable data: ") + fault.what());
    }
}

template <class Describe>
void traceRadio(vm::Vm& vm, Describe describe) {
    if (vm.environment().traces("bluetooth")) vm.log(vm::LogLevel::Trace, "bluetooth", describe());
}

void bindDiscovery(vm::NativeTable& natives);
void bindRecords(vm::NativeTable& natives);
void bindChannels(vm::NativeTable& natives);
void bindObex(vm::NativeTable& natives);

}  // namespace softkey::bluetooth
