#include "jsr82/stack/data_element.h"

#include <algorithm>
#include <bit>

namespace softkey::bluetooth {
namespace {

using Type = DataElement::Type;
constexpr uint8_t kSizeIndexMask = 7;
constexpr uint8_t kFirstVariableSize = 5;

size_t integerWidth(Type type) {
    return size_t{1} << (static_cast<uint8_t>(type) & kSizeIndexMask);
}

bool hasVariableSize(Type type) {
    return type == Type::Text || type == Type::Url || type == Type::Sequence || type == Type::Alternative;
}

bool suits(Type type, size_t size) {
    if (hasVariableSize(type)) return true;
    if (type == Type::Nil) return size == 0;
    if (type == Type::Boolean) return size == 1;
    if (type == Type::Uuid) return size == 2 || size == 4 || size == 16;
    const bool integer =
        (type >= Type::Unsigned1 && type <= Type::Unsigned16) || (type >= Type::Signed1 && type <= Type::Signed16);
    return integer && size == integerWidth(type);
}

ByteView shortestUuid(ByteView full) {
    const Uuid base = shortUuid(0);
    if (!std::equal(base.begin() + 4, base.end(), full.begin() + 4)) return full;
    return full[0] == 0 && full[1] == 0 ? full.subspan(2, 2) : full.first(4);
}

}  // namespace

DataElement DataElement::number(Type type, uint64_t value) {
    DataElement element{type};
    appendBigEndian(element.value, value, integerWidth(type));
    return element;
}

DataElement DataElement::uuid(const Uuid& uuid) {
    return {Type::Uuid, copyOf(uuid)};
}

DataElement DataElement::sequence(std::vector<DataElement> items) {
    return {Type::Sequence, {}, std::move(items)};
}

DataElement DataElement::fromContent(Type type, ByteView content, int depth) {
    if (depth > kMaxDepth) throw Malformed("its data elements are nested too deeply");
    if (!suits(type, content.size())) throw Malformed("a data element has an unknown type or a wrong size");
    WireReader reader(content);
    if (type == Type::Uuid && content.size() < 16) return uuid(shortUuid(reader.number(content.size())));
    DataElement element{type};
    if (!element.isList()) element.value = copyOf(content);
    while (element.isList() && !reader.atEnd()) element.items.push_back(readElement(reader, depth + 1));
    return element;
}

bool DataElement::is(const Uuid& uuid) const {
    return type == Type::Uuid && std::ranges::equal(value, uuid);
}

bool DataElement::contains(const Uuid& uuid) const {
    return is(uuid) || std::ranges::any_of(items, [&](const DataElement& item) { return item.contains(uuid); });
}

std::optional<uint32_t> DataElement::smallNumber() const {
    if (!isInteger() || value.size() > 4) return std::nullopt;
    return static_cast<uint32_t>(WireReader(value).number(value.size()));
}

Bytes encode(const DataElement& element) {
    Bytes content = copyOf(element.type == Type::Uuid ? shortestUuid(element.value) : ByteView(element.value));
    for (const DataElement& item : element.items) putBytes(content, encode(item));

    Bytes out{static_cast<uint8_t>(element.type)};
    if (element.type == Type::Uuid) out[0] |= std::countr_zero(content.size());
    if (hasVariableSize(element.type)) {
        const int step = content.size() > 0xFFFF ? 2 : content.size() > 0xFF ? 1 : 0;
        out[0] |= kFirstVariableSize + step;
        appendBigEndian(out, content.size(), size_t{1} << step);
    }
    putBytes(out, content);
    return out;
}

DataElement readElement(WireReader& reader, int depth) {
    const auto header = static_cast<uint8_t>(reader.number(1));
    const int sizeIndex = header & kSizeIndexMask;
    auto type = static_cast<Type>(header & ~kSizeIndexMask);
    if (hasVariableSize(type) != (sizeIndex >= kFirstVariableSize)) throw Malformed("a data element has a wrong size");
    size_t size = header == 0 ? 0 : size_t{1} << sizeIndex;
    if (hasVariableSize(type)) size = reader.number(size_t{1} << (sizeIndex - kFirstVariableSize));
    if (type == Type::Unsigned1 || type == Type::Signed1) type = static_cast<Type>(header);
    return DataElement::fromContent(type, reader.take(size), depth);
}

DataElement decodeElement(ByteView bytes) {
    WireReader reader(bytes);
    DataElement element = readElement(reader);
    if (!reader.atEnd()) throw Malformed("bytes follow a data element");
    return element;
}

}  // namespace softkey::bluetooth
