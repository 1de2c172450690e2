#pragma once

// The numbers and the packets of the Java Debug Wire Protocol. Every kind of ID has eight bytes.

#include <string>

#include "base/byte_reader.h"
#include "vm/debuggee.h"

namespace softkey::host::jdwp {

inline constexpr size_t kHeaderBytes = 11;

enum class ErrorCode : uint16_t {
    None = 0,
    InvalidThread = 10,
    ThreadNotSuspended = 13,
    InvalidObject = 20,
    InvalidClass = 21,
    InvalidMethod = 23,
    InvalidLocation = 24,
    InvalidField = 25,
    InvalidFrame = 30,
    TypeMismatch = 34,
    InvalidSlot = 35,
    NotImplemented = 99,
    AbsentInformation = 101,
    InvalidEventType = 102,
    IllegalArgument = 103,
    OutOfMemory = 110,
    InvalidIndex = 503,
    InvalidLength = 504,
    InvalidString = 506,
    InvalidArray = 508,
    InvalidCount = 512,
};

// Thrown by a command, to be its reply.
struct Refusal {
    ErrorCode code;
};

inline void require(bool condition, ErrorCode otherwise) {
    if (!condition) throw Refusal{otherwise};
}

template <class T>
T& required(T* pointer, ErrorCode otherwise) {
    if (!pointer) throw Refusal{otherwise};
    return *pointer;
}

inline void refuseShortPacket() {
    throw Refusal{ErrorCode::IllegalArgument};
}

using Location = vm::Debuggee::Location;

// The bytes that a value with this tag takes.
size_t sizeOfTag(char tag);
// The Value's type for a tag, which is L for all kinds of object.
char typeOfTag(char tag);
// Such as "La/b/C;" or "[I".
std::string signatureOf(const vm::Class& type);

class PacketReader : public ByteReader<std::endian::big, refuseShortPacket> {
public:
    PacketReader(ByteView bytes, const vm::Reflection& look) : ByteReader(bytes), look_(look) {}

    // The length of a list, each of whose items takes at least a byte.
    size_t count();
    std::string text();
    const vm::Class& type();
    const vm::Method& method();
    const vm::Field& field();
    Location location();

private:
    const vm::Reflection& look_;
};

class PacketWriter {
public:
    PacketWriter& number(uint64_t value, size_t width);
    PacketWriter& u8(uint8_t value) { return number(value, 1); }
    PacketWriter& u32(uint32_t value) { return number(value, 4); }
    PacketWriter& u64(uint64_t value) { return number(value, 8); }
    PacketWriter& raw(ByteView more);
    PacketWriter& text(std::string_view utf8);
    // Text from a class file, which has its own dialect of UTF-8.
    PacketWriter& name(std::string_view text);
    PacketWriter& type(const vm::Class& type) { return u64(type.id); }
    PacketWriter& taggedType(const vm::Class& type);
    PacketWriter& method(const vm::Method& method) { return u64(uint64_t{method.id} + 1); }
    PacketWriter& field(const vm::Field& field);
    // A null method stands for none.
    PacketWriter& location(Location location);

    Bytes bytes;
};

}  // namespace softkey::host::jdwp
