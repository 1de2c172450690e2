#pragma once

#include <string_view>
#include <vector>

#include "base/types.h"
#include "vm/classfile/descriptor.h"

namespace softkey::vm {

SOFTKEY_JAVA_ERROR(ClassVersionError, "java/lang/UnsupportedClassVersionError");

struct AccessFlags {
    uint16_t bits = 0;

    bool isPublic() const { return bits & 0x1; }
    bool isPrivate() const { return bits & 0x2; }
    bool isProtected() const { return bits & 0x4; }
    bool isStatic() const { return bits & 0x8; }
    bool isFinal() const { return bits & 0x10; }
    bool isSynchronized() const { return bits & 0x20; }
    bool isNative() const { return bits & 0x100; }
    bool isInterface() const { return bits & 0x200; }
    bool isAbstract() const { return bits & 0x400; }
};

enum class ConstantTag : uint8_t {
    None = 0,
    Utf8 = 1,
    Integer = 3,
    Float = 4,
    Long = 5,
    Double = 6,
    Class = 7,
    String = 8,
    Field = 9,
    Method = 10,
    InterfaceMethod = 11,
    NameAndType = 12,
    MethodHandle = 15,
    MethodType = 16,
    InvokeDynamic = 18,
};

struct Constant {
    ConstantTag tag = ConstantTag::None;
    uint16_t first = 0;
    uint16_t second = 0;
    uint64_t bits = 0;
    std::string_view text;
};

struct MemberName {
    uint16_t classIndex;
    std::string_view name;
    std::string_view descriptor;
};

struct ExceptionRange {
    uint16_t start;
    uint16_t end;
    uint16_t handler;
    uint16_t classIndex;
};

// A name that a compiler has noted for a debugger. It holds from `start` on, for `length` bytes of code.
struct LocalName {
    uint16_t start;
    uint16_t length;
    std::string_view name;
    std::string_view descriptor;
    uint16_t slot;
};

// A field or a method, as the file gives it.
struct MemberInfo {
    AccessFlags access;
    std::string_view name;
    std::string_view descriptor;
    uint16_t constantValue = 0;
    uint16_t localCount = 0;
    ByteView bytecode;
    std::vector<ExceptionRange> exceptionRanges;
    ByteView lineTable;
    ByteView localTable;

    // 0 if the table does not say.
    int lineAt(int offset) const;
};

// A parsed class file. Constants are checked when they are used, since obfuscators leave junk in unused ones.
// Faults are ClassFormatErrors.
class ClassFile {
public:
    // Of names and descriptors, which are compared and copied at no cost in virtual time.
    static constexpr size_t kMaxNameLength = 4096;

    explicit ClassFile(Bytes bytes);
    ClassFile(const ClassFile&) = delete;
    ClassFile& operator=(const ClassFile&) = delete;

    size_t constantCount() const { return constants_.size(); }
    const Constant& constant(unsigned index) const;
    std::string_view className(unsigned index) const;
    std::string_view string(unsigned index) const;
    MemberName member(unsigned index) const;
    // Entries that are damaged are left out.
    std::vector<LocalName> localsOf(const MemberInfo& method) const;

    AccessFlags access;
    std::string_view name;
    std::string_view superName;
    std::string_view sourceFile;
    std::vector<std::string_view> interfaces;
    std::vector<MemberInfo> fields;
    std::vector<MemberInfo> methods;

private:
    class Parser;

    const Constant& constant(unsigned index, ConstantTag tag) const;
    std::string_view text(unsigned index) const { return constant(index, ConstantTag::Utf8).text; }
    std::string_view nameAt(unsigned index) const;

    Bytes bytes_;
    std::vector<Constant> constants_;
};

}  // namespace softkey::vm
