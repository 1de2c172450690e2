#include "jsr82/natives.h"

namespace softkey::bluetooth {
namespace {

// Decoding makes a node of every byte at worst, so the guest's choice of size is bounded first.
constexpr size_t kMaxElementBytes = 256 << 10;

ByteView boundedElement(vm::Vm& vm, ByteView bytes) {
    if (bytes.size() > kMaxElementBytes) throw vm::IllegalArgumentError("A data element is too large");
    chargeForBytes(vm, 8 * bytes.size());
    return bytes;
}

DataElement elementFrom(vm::Vm& vm, ByteView bytes) {
    return decodedOr([&] { return decodeElement(boundedElement(vm, bytes)); });
}

ServiceRecord recordFrom(vm::Vm& vm, ByteView bytes) {
    return decodedOr([&] { return ServiceRecord::fromElement(elementFrom(vm, bytes)); });
}

Bytes packElement(vm::Vm& vm, DataElement::Type type, ByteView content) {
    return encode(decodedOr([&] { return DataElement::fromContent(type, boundedElement(vm, content)); }));
}

// The encoded items of a list, or else one array that holds the value.
vm::Ref unpackElement(vm::Vm& vm, ByteView bytes, std::span<int32_t> type) {
    const DataElement element = elementFrom(vm, bytes);
    vm::slice(type, 0, 1)[0] = static_cast<int>(element.type);
    std::vector<Bytes> parts;
    parts.reserve(element.items.size());
    for (const DataElement& item : element.items) parts.push_back(encode(item));
    if (!element.isList()) parts.push_back(element.value);
    return newByteArrays(vm, parts);
}

Bytes recordOfService(vm::Vm& vm, Id service) {
    // Only a record that has been published is larger.
    constexpr size_t kMostFreeBytes = 2 * Url::kMaxLength;
    Bytes bytes = encode(stackOf(vm).record(service).toElement());
    if (bytes.size() > kMostFreeBytes) chargeForBytes(vm, 8 * bytes.size());
    return bytes;
}

std::optional<std::string> connectionUrl(vm::Vm& vm, const std::string& device, ByteView record, Security security,
                                         bool master) {
    const auto point = recordFrom(vm, record).accessPoint();
    if (!point) return std::nullopt;
    return formatUrl(addressOf(device), *point, security, master);
}

}  // namespace

void bindRecords(vm::NativeTable& natives) {
    using vm::Vm;
    natives.in("softkey/bluetooth/Elements").bind<&packElement>("pack").bind<&unpackElement>("unpack");
    natives.in("softkey/bluetooth/Record").bind<&connectionUrl>("url");
    natives.in("softkey/bluetooth/LocalRecord")
        .bind<&recordOfService>("initial")
        .bind("check", [](Vm& vm, Id id, ByteView record) { stackOf(vm).checkRecord(id, recordFrom(vm, record)); })
        .bind("publish", [](Vm& vm, Id service, ByteView record, int classes) {
            stackOf(vm).publish(service, recordFrom(vm, record), classes);
            traceRadio(vm, [&] { return "service " + std::to_string(service) + " publishes " + hexOf(record); });
        });
}

}  // namespace softkey::bluetooth
