#include "vm/classfile/class_file.h"

#include <fmt/core.h>

#include "base/byte_reader.h"
#include "base/os/files.h"

namespace softkey::vm {
namespace {

using ClassReader = BigEndianReader<ClassFormatError>;

constexpr uint32_t kMagic = 0xCAFEBABE;
constexpr int kOldestVersion = 45;
constexpr int kNewestVersion = 52;
constexpr size_t kSmallestConstant = 3;
constexpr size_t kLineEntryBytes = 4;

}  // namespace

class ClassFile::Parser {
public:
    explicit Parser(ClassFile& file) : file_(file), in_(file.bytes_) {}

    void parse() {
        if (in_.u32() != kMagic) throw ClassFormatError("not a class file");
        in_.u16();
        const int version = in_.u16();
        if (version < kOldestVersion)
            throw ClassVersionError(fmt::format("there is no class file version {}", version));
        if (version > kNewestVersion) {
            throw ClassVersionError(fmt::format(
                "class file version {} is for Java {}; compile with javac -source 8 -target 8 -bootclasspath "
                "classlib.jar, as Softkey's writing-midlets.md shows",
                version, version - kOldestVersion + 1));
        }
        readConstants();
        file_.access = {in_.u16()};
        file_.name = file_.className(in_.u16());
        if (const int parent = in_.u16()) file_.superName = file_.className(parent);
        for (int count = in_.u16(); count > 0; --count) file_.interfaces.push_back(file_.className(in_.u16()));
        for (int count = in_.u16(); count > 0; --count) file_.fields.push_back(readMember());
        for (int count = in_.u16(); count > 0; --count) file_.methods.push_back(readMember());
        forEachAttribute(in_, [&](std::string_view name, ByteView body) {
            if (name == "SourceFile" && body.size() == 2) file_.sourceFile = textOrEmpty(ClassReader(body).u16());
        });
    }

private:
    void readConstants() {
        const size_t count = in_.u16();
        if (count > in_.rest().size() / kSmallestConstant + 1) throw ClassFormatError("it is truncated");
        file_.constants_.resize(count);
        for (size_t index = 1; index < file_.constants_.size(); ++index) {
            Constant& constant = file_.constants_[index];
            constant.tag = static_cast<ConstantTag>(in_.u8());
            switch (constant.tag) {
                case ConstantTag::Utf8: constant.text = asText(in_.take(in_.u16())); break;
                case ConstantTag::Integer:
                case ConstantTag::Float: constant.bits = in_.u32(); break;
                case ConstantTag::Long:
                case ConstantTag::Double:
                    constant.bits = uint64_t{in_.u32()} << 32;
                    constant.bits |= in_.u32();
                    ++index;
                    break;
                case ConstantTag::Class:
                case ConstantTag::String:
                case ConstantTag::MethodType: constant.first = in_.u16(); break;
                case ConstantTag::Field:
                case ConstantTag::Method:
                case ConstantTag::InterfaceMethod:
                case ConstantTag::NameAndType:
                case ConstantTag::InvokeDynamic:
                    constant.first = in_.u16();
                    constant.second = in_.u16();
                    break;
                case ConstantTag::MethodHandle: in_.take(3); break;
                default: throw ClassFormatError(fmt::format("constant {} is of an unknown kind", index));
            }
        }
    }

    MemberInfo readMember() {
        MemberInfo member;
        member.access = {in_.u16()};
        member.name = file_.nameAt(in_.u16());
        member.descriptor = file_.nameAt(in_.u16());
        forEachAttribute(in_, [&](std::string_view name, ByteView body) {
            if (name == "ConstantValue") member.constantValue = ClassReader(body).u16();
            if (name == "Code") readCode(ClassReader(body), member);
        });
        return member;
    }

    void readCode(ClassReader in, MemberInfo& method) {
        in.u16();  // The translator measures the stack for itself.
        method.localCount = in.u16();
        method.bytecode = in.take(in.u32());
        if (method.bytecode.size() > UINT16_MAX) throw ClassFormatError("a method is longer than 65535 bytes");
        for (int count = in.u16(); count > 0; --count) {
            method.exceptionRanges.push_back({in.u16(), in.u16(), in.u16(), in.u16()});
        }
        try {
            forEachAttribute(in, [&](std::string_view name, ByteView body) {
                ClassReader table(body);
                if (name == "LineNumberTable") method.lineTable = table.take(table.u16() * kLineEntryBytes);
                if (name == "LocalVariableTable") method.localTable = body;
            });
        } catch (const ClassFormatError&) {
            // Only stack maps and debug tables follow the code, and shipped games have garbage there.
            method.lineTable = {};
        }
    }

    template <class Visitor>
    void forEachAttribute(ClassReader& in, const Visitor& visit) {
        for (int count = in.u16(); count > 0; --count) {
            const std::string_view name = textOrEmpty(in.u16());
            visit(name, in.take(in.u32()));
        }
    }

    std::string_view textOrEmpty(size_t index) const {
        return index < file_.constants_.size() ? file_.constants_[index].text.substr(0, kMaxNameLength)
                                               : std::string_view();
    }

    ClassFile& file_;
    ClassReader in_;
};

int MemberInfo::lineAt(int offset) const {
    int line = 0;
    int nearest = -1;
    for (ClassReader in(lineTable); !in.atEnd();) {
        const int start = in.u16();
        const int number = in.u16();
        if (start <= offset && start > nearest) {
            nearest = start;
            line = number;
        }
    }
    return line;
}

std::vector<LocalName> ClassFile::localsOf(const MemberInfo& method) const {
    std::vector<LocalName> locals;
    LenientBigEndianReader in(method.localTable);
    for (int count = in.u16(); count > 0 && !in.atEnd(); --count) {
        const uint16_t start = in.u16();
        const uint16_t length = in.u16();
        const uint16_t nameIndex = in.u16();
        const uint16_t typeIndex = in.u16();
        const uint16_t slot = in.u16();
        try {
            checkFieldType(nameAt(typeIndex));
            locals.push_back({start, length, nameAt(nameIndex), nameAt(typeIndex), slot});
        } catch (const ClassFormatError&) {
            continue;
        }
    }
    return locals;
}

ClassFile::ClassFile(Bytes bytes) : bytes_(std::move(bytes)) {
    Parser(*this).parse();
}

const Constant& ClassFile::constant(unsigned index) const {
    if (index >= constants_.size()) throw ClassFormatError(fmt::format("there is no constant {}", index));
    return constants_[index];
}

const Constant& ClassFile::constant(unsigned index, ConstantTag tag) const {
    const Constant& found = constant(index);
    if (found.tag != tag) throw ClassFormatError(fmt::format("constant {} is of the wrong kind", index));
    return found;
}

std::string_view ClassFile::nameAt(unsigned index) const {
    const std::string_view found = text(index);
    if (found.size() > kMaxNameLength)
        throw ClassFormatError(fmt::format("a name is over {} bytes long", kMaxNameLength));
    return found;
}

std::string_view ClassFile::className(unsigned index) const {
    return nameAt(constant(index, ConstantTag::Class).first);
}

std::string_view ClassFile::string(unsigned index) const {
    return text(constant(index, ConstantTag::String).first);
}

MemberName ClassFile::member(unsigned index) const {
    const Constant& reference = constant(index);
    if (reference.tag < ConstantTag::Field || reference.tag > ConstantTag::InterfaceMethod) {
        throw ClassFormatError(fmt::format("constant {} is not a field or a method", index));
    }
    const Constant& nameAndType = constant(reference.second, ConstantTag::NameAndType);
    return {reference.first, nameAt(nameAndType.first), nameAt(nameAndType.second)};
}

}  // namespace softkey::vm
