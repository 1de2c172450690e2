#include "host/debugger/protocol.h"

#include "base/os/files.h"
#include "base/text.h"

namespace softkey::host::jdwp {
namespace {

// A field's ID is its class's, and then its place in that class.
constexpr int kFieldIndexBits = 16;

}  // namespace

size_t sizeOfTag(char tag) {
    switch (tag) {
        case 'V': return 0;
        case 'Z':
        case 'B': return 1;
        case 'C':
        case 'S': return 2;
        case 'I':
        case 'F': return 4;
        default: return 8;
    }
}

char typeOfTag(char tag) {
    if (std::string_view("ZBCSIJFD").find(tag) != std::string_view::npos) return tag;
    require(std::string_view("L[stglc").find(tag) != std::string_view::npos, ErrorCode::TypeMismatch);
    return 'L';
}

std::string signatureOf(const vm::Class& type) {
    return toUtf8(fromModifiedUtf8(type.isArray() ? type.name : "L" + type.name + ";"));
}

size_t PacketReader::count() {
    const uint32_t length = u32();
    expect(length);
    return length;
}

std::string PacketReader::text() {
    return std::string(asText(take(u32())));
}

const vm::Class& PacketReader::type() {
    return required(look_.classById(u64()), ErrorCode::InvalidClass);
}

const vm::Method& PacketReader::method() {
    return required(look_.methodById(u64() - 1), ErrorCode::InvalidMethod);
}

const vm::Field& PacketReader::field() {
    const uint64_t id = u64();
    const vm::Class& owner = required(look_.classById(id >> kFieldIndexBits), ErrorCode::InvalidField);
    const size_t index = id % (1 << kFieldIndexBits);
    require(index < owner.fields.size(), ErrorCode::InvalidField);
    return owner.fields[index];
}

Location PacketReader::location() {
    u8();
    type();
    const vm::Method& found = method();
    const uint64_t offset = u64();
    require(offset < found.info->bytecode.size(), ErrorCode::InvalidLocation);
    return {&found, static_cast<int>(offset)};
}

PacketWriter& PacketWriter::number(uint64_t value, size_t width) {
    appendBigEndian(bytes, value, width);
    return *this;
}

PacketWriter& PacketWriter::raw(ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return *this;
}

PacketWriter& PacketWriter::text(std::string_view utf8) {
    return u32(utf8.size()).raw(asBytes(utf8));
}

PacketWriter& PacketWriter::name(std::string_view text) {
    return this->text(toUtf8(fromModifiedUtf8(text)));
}

PacketWriter& PacketWriter::taggedType(const vm::Class& type) {
    enum TypeTag { kClass = 1, kInterface, kArray };
    const TypeTag plain = type.access.isInterface() ? kInterface : kClass;
    return u8(type.isArray() ? kArray : plain).type(type);
}

PacketWriter& PacketWriter::field(const vm::Field& field) {
    return u64(uint64_t{field.owner->id} << kFieldIndexBits | (&field - field.owner->fields.data()));
}

PacketWriter& PacketWriter::location(Location location) {
    if (!location.method) return u8(1).u64(0).u64(0).u64(0);
    return taggedType(*location.method->owner).method(*location.method).u64(location.offset);
}

}  // namespace softkey::host::jdwp
