#pragma once

#include <vector>

#include "jsr82/stack/address.h"
#include "jsr82/stack/wire.h"

namespace softkey::bluetooth {

// A value of the Service Discovery Protocol (Bluetooth Core, volume 3, part B, section 3).
struct DataElement {
    static constexpr int kMaxDepth = 32;

    // The type descriptor in place, plus the size index for integers: the same numbers as in javax.bluetooth.
    enum class Type : uint8_t {
        Nil = 0x00,
        Unsigned1 = 0x08,
        Unsigned2,
        Unsigned4,
        Unsigned8,
        Unsigned16,
        Signed1 = 0x10,
        Signed2,
        Signed4,
        Signed8,
        Signed16,
        Uuid = 0x18,
        Text = 0x20,
        Boolean = 0x28,
        Sequence = 0x30,
        Alternative = 0x38,
        Url = 0x40,
    };

    Type type = Type::Nil;
    Bytes value;  // big-endian; a UUID always has 16 bytes
    std::vector<DataElement> items;

    static DataElement number(Type type, uint64_t value);
    static DataElement uuid(const Uuid& uuid);
    static DataElement sequence(std::vector<DataElement> items);
    // `content` is the value, or for a list its encoded items. Throws Malformed if it does not suit the type.
    static DataElement fromContent(Type type, ByteView content, int depth = 0);

    bool isList() const { return type == Type::Sequence || type == Type::Alternative; }
    bool isInteger() const { return type >= Type::Unsigned1 && type <= Type::Signed16; }
    bool is(const Uuid& uuid) const;
    // Whether the UUID is this element or anywhere inside it.
    bool contains(const Uuid& uuid) const;
    // For an integer of at most four bytes.
    std::optional<uint32_t> smallNumber() const;

    bool operator==(const DataElement& other) const = default;
};

// Uses the shortest form of each length and UUID.
Bytes encode(const DataElement& element);
// Both throw Malformed. The second also refuses bytes after the element.
DataElement readElement(WireReader& reader, int depth = 0);
DataElement decodeElement(ByteView bytes);

}  // namespace softkey::bluetooth
