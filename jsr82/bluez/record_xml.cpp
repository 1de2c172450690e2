#include "jsr82/bluez/record_xml.h"

#include <algorithm>
#include <bit>

namespace softkey::bluetooth {
namespace {

std::string emptyTag(const std::string& name, const std::string& value) {
    return "<" + name + " value=\"" + value + "\"/>";
}

std::string integerXml(const DataElement& element) {
    const std::string name =
        (element.type < DataElement::Type::Signed1 ? "uint" : "int") + std::to_string(8 * element.value.size());
    if (element.value.size() < 16) return emptyTag(name, "0x" + hexOf(element.value));
    // bluetoothd takes these digits as bytes in the host's order.
    Bytes bytes = element.value;
    if (std::endian::native == std::endian::little) std::ranges::reverse(bytes);
    return emptyTag(name, hexOf(bytes));
}

std::string uuidXml(const DataElement& element) {
    const Bytes shortest = encode(element);
    if (shortest.size() <= 5) return emptyTag("uuid", "0x" + hexOf(ByteView(shortest).subspan(1)));
    Uuid uuid{};
    std::ranges::copy(element.value, uuid.begin());
    return emptyTag("uuid", formatUuid(uuid));
}

// Malformed XML would silently publish nothing.
std::string urlXml(ByteView url) {
    std::string text;
    for (const uint8_t byte : url) {
        if (byte < ' ' || byte > '~') {
            text += "%" + hexOf(byte, 2);
        } else if (std::string_view("<>&\"'").find(static_cast<char>(byte)) != std::string_view::npos) {
            text += "&#x" + hexOf(byte, 2) + ";";
        } else {
            text += static_cast<char>(byte);
        }
    }
    return emptyTag("url", text);
}

std::string elementXml(const DataElement& element) {
    std::string items;
    for (const DataElement& item : element.items) items += elementXml(item);
    switch (element.type) {
        case DataElement::Type::Nil: return "<nil/>";
        case DataElement::Type::Boolean: return emptyTag("boolean", element.value[0] ? "true" : "false");
        case DataElement::Type::Uuid: return uuidXml(element);
        case DataElement::Type::Text: return emptyTag("text encoding=\"hex\"", hexOf(element.value));
        case DataElement::Type::Url: return urlXml(element.value);
        case DataElement::Type::Sequence: return "<sequence>" + items + "</sequence>";
        case DataElement::Type::Alternative: return "<alternate>" + items + "</alternate>";
        default: return integerXml(element);
    }
}

}  // namespace

std::string recordXml(const ServiceRecord& record) {
    std::string xml = "<record>";
    for (const auto& [id, value] : record.attributes) {
        if (id == ServiceRecord::kHandle) continue;
        xml += "<attribute id=\"0x" + hexOf(id, 4) + "\">" + elementXml(value) + "</attribute>";
    }
    return xml + "</record>";
}

}  // namespace softkey::bluetooth
