#include "jsr82/stack/service_record.h"

#include <algorithm>

namespace softkey::bluetooth {
namespace {

// From the Bluetooth Assigned Numbers.
constexpr uint32_t kRfcommUuid = 0x0003;
constexpr uint32_t kObexUuid = 0x0008;
constexpr uint32_t kL2capUuid = 0x0100;
constexpr uint32_t kPublicBrowseUuid = 0x1002;
constexpr uint32_t kSerialPortUuid = 0x1101;

DataElement assigned(uint32_t value) {
    return DataElement::uuid(shortUuid(value));
}

const DataElement* findLayer(const DataElement& stack, uint32_t protocol) {
    for (const DataElement& layer : stack.items) {
        if (!layer.items.empty() && layer.items[0].is(shortUuid(protocol))) return &layer;
    }
    return nullptr;
}

std::optional<AccessPoint> accessPointOf(const DataElement& stack) {
    const DataElement* l2cap = findLayer(stack, kL2capUuid);
    const DataElement* rfcomm = findLayer(stack, kRfcommUuid);
    if (!l2cap) return std::nullopt;
    const DataElement& top = rfcomm ? *rfcomm : *l2cap;
    const auto port = top.items.size() > 1 ? top.items[1].smallNumber() : std::nullopt;
    if (!port || *port > 0xFFFF) return std::nullopt;
    const Scheme scheme = !rfcomm ? Scheme::L2cap : findLayer(stack, kObexUuid) ? Scheme::Obex : Scheme::Serial;
    return AccessPoint{scheme, static_cast<uint16_t>(*port)};
}

const std::vector<DataElement>& itemsOfSequence(const DataElement& element) {
    if (element.type != DataElement::Type::Sequence) throw Malformed("a sequence was expected");
    return element.items;
}

}  // namespace

ServiceRecord ServiceRecord::initial(uint32_t handle, AccessPoint point, const Uuid& service, const std::string& name) {
    DataElement classes = DataElement::sequence({DataElement::uuid(service)});
    if (point.scheme == Scheme::Serial) classes.items.push_back(assigned(kSerialPortUuid));

    DataElement protocols = DataElement::sequence({DataElement::sequence({assigned(kL2capUuid)})});
    if (point.scheme == Scheme::L2cap) {
        protocols.items[0].items.push_back(DataElement::number(DataElement::Type::Unsigned2, point.port));
    } else {
        const DataElement channel = DataElement::number(DataElement::Type::Unsigned1, point.port);
        protocols.items.push_back(DataElement::sequence({assigned(kRfcommUuid), channel}));
    }
    if (point.scheme == Scheme::Obex) protocols.items.push_back(DataElement::sequence({assigned(kObexUuid)}));

    ServiceRecord record;
    record.attributes[kHandle] = DataElement::number(DataElement::Type::Unsigned4, handle);
    record.attributes[kClasses] = std::move(classes);
    record.attributes[kProtocols] = std::move(protocols);
    record.attributes[kBrowseGroups] = DataElement::sequence({assigned(kPublicBrowseUuid)});
    if (!name.empty()) record.attributes[kName] = {DataElement::Type::Text, bytesOf(name)};
    return record;
}

ServiceRecord ServiceRecord::fromElement(const DataElement& list) {
    const std::vector<DataElement>& items = itemsOfSequence(list);
    if (items.size() % 2 != 0) throw Malformed("a service attribute has no value");
    ServiceRecord record;
    for (size_t i = 0; i < items.size(); i += 2) {
        if (items[i].type != DataElement::Type::Unsigned2) throw Malformed("a service attribute has no 16-bit id");
        record.attributes[WireReader(items[i].value).number(2)] = items[i + 1];
    }
    return record;
}

DataElement ServiceRecord::toElement() const {
    DataElement list{DataElement::Type::Sequence};
    for (const auto& [id, value] : attributes) {
        list.items.push_back(DataElement::number(DataElement::Type::Unsigned2, id));
        list.items.push_back(value);
    }
    return list;
}

bool ServiceRecord::matches(std::span<const Uuid> pattern) const {
    return std::ranges::all_of(pattern, [&](const Uuid& uuid) {
        return std::ranges::any_of(attributes, [&](const auto& attribute) { return attribute.second.contains(uuid); });
    });
}

std::optional<AccessPoint> ServiceRecord::accessPoint() const {
    const auto found = attributes.find(kProtocols);
    if (found == attributes.end()) return std::nullopt;
    if (found->second.type != DataElement::Type::Alternative) return accessPointOf(found->second);
    for (const DataElement& stack : found->second.items) {
        if (const auto point = accessPointOf(stack)) return point;
    }
    return std::nullopt;
}

std::vector<ServiceRecord> decodeRecords(ByteView bytes) {
    if (bytes.size() > kMaxRecordsSize) throw Malformed("its service records are too large");
    const DataElement lists = decodeElement(bytes);
    std::vector<ServiceRecord> records;
    for (const DataElement& list : itemsOfSequence(lists)) records.push_back(ServiceRecord::fromElement(list));
    return records;
}

std::vector<Uuid> decodePattern(ByteView bytes) {
    const DataElement list = decodeElement(bytes);
    std::vector<Uuid> pattern;
    for (const DataElement& item : itemsOfSequence(list)) {
        if (item.type != DataElement::Type::Uuid) throw Malformed("a search pattern holds more than UUIDs");
        std::ranges::copy(item.value, pattern.emplace_back().begin());
    }
    return pattern;
}

Bytes encodePattern(std::span<const Uuid> pattern) {
    DataElement list{DataElement::Type::Sequence};
    for (const Uuid& uuid : pattern) list.items.push_back(DataElement::uuid(uuid));
    return encode(list);
}

}  // namespace softkey::bluetooth
