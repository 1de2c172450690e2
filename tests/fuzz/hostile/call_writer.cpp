// Writes, for each class that a guest can see in the class library, a class that calls each of its public methods with
// whatever hostile.Pool hands out. The calls have no casts, so objects of the wrong class get through.
//     call_writer FOLDER

#include <filesystem>
#include <sstream>

#include "base/os/files.h"
#include "base/zip_archive.h"
#include "tests/support/class_builder.h"
#include "vm/class_library.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"

namespace {

using namespace softkey;
using namespace softkey::testing;
using namespace softkey::vm::jvm;

const std::string kPool = "hostile/Pool";

// These end the run, as they should.
bool endsTheRun(std::string_view name) {
    return name == "exit" || name == "notifyDestroyed";
}

Bytes pushValue(ClassBuilder& out, std::string_view type) {
    if (vm::isReferenceType(type)) {
        const std::string name = vm::dotted(type[0] == 'L' ? type.substr(1, type.size() - 2) : type);
        return Bytes{kLdcW} + out.string(name) + Bytes{kInvokestatic} +
               out.method(kPool, "object", "(Ljava/lang/String;)Ljava/lang/Object;");
    }
    return Bytes{kInvokestatic} + out.method(kPool, "next" + std::string(type), "()" + std::string(type));
}

Bytes keepResult(ClassBuilder& out, std::string_view type) {
    if (type == "I") return Bytes{kInvokestatic} + out.method(kPool, "keep", "(I)V");
    if (!vm::isReferenceType(type)) return {};
    return Bytes{kInvokestatic} + out.method(kPool, "keep", "(Ljava/lang/Object;)V");
}

Bytes callOf(ClassBuilder& out, const vm::ClassFile& file, const vm::MemberInfo& method) {
    const std::string owner(file.name);
    const bool constructs = method.name == "<init>";
    const vm::MethodType type = vm::parseMethodType(method.descriptor);
    Bytes code;
    if (constructs) {
        code = Bytes{kNew} + out.type(owner) + Bytes{kDup};
    } else if (!method.access.isStatic()) {
        code = pushValue(out, "L" + owner + ";");
    }
    for (const std::string_view parameter : type.parameters) code = code + pushValue(out, parameter);
    code.push_back(constructs ? kInvokespecial : method.access.isStatic() ? kInvokestatic : kInvokevirtual);
    return code + out.method(owner, std::string(method.name), std::string(method.descriptor)) +
           keepResult(out, constructs ? "[" : type.result) + Bytes{kReturn};
}

// Adds a line to the index for each call: the class written, the call's number and what it calls.
Bytes writeCaller(const vm::ClassFile& file, const std::string& callerName, std::ostream& index) {
    ClassBuilder out(callerName, "hostile/Caller");
    Bytes code;
    int count = 0;
    const auto addCall = [&](const std::string& label, const Bytes& call) {
        code = code + Bytes{kIload, 1, kSipush} + u16(count++) + Bytes{kIfIcmpeq + 1} + u16(call.size() + 3) + call;
        index << vm::dotted(callerName) << ' ' << count - 1 << ' ' << vm::dotted(file.name) << '.' << label << '\n';
    };
    const bool isConcrete = !file.access.isAbstract() && !file.access.isInterface();
    if (isConcrete) {
        addCall("<unconstructed>", Bytes{kNew} + out.type(std::string(file.name)) + Bytes{kInvokestatic} +
                                       out.method(kPool, "keepUnconstructed", "(Ljava/lang/Object;)V") +
                                       Bytes{kReturn});
    }
    for (const vm::MemberInfo& method : file.methods) {
        const bool isOpen = method.access.isPublic() || method.access.isProtected();
        if (!isOpen || endsTheRun(method.name) || (method.name == "<init>" && !isConcrete)) continue;
        addCall(std::string(method.name) + std::string(method.descriptor), callOf(out, file, method));
    }
    out.addMethod(ClassBuilder::kPublic, "call", "(I)V", code + Bytes{kReturn});
    out.addMethod(ClassBuilder::kPublic, "<init>", "()V", {kReturn});
    return out.build();
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) return 2;
    const std::filesystem::path folder = arguments[1];
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder / "calls");
    std::ostringstream index;
    const ZipArchive& library = vm::ClassLibrary::builtIn()->classes();
    for (const auto& [path, entry] : library.entries()) {
        if (!path.ends_with(".class") || path.starts_with("softkey/")) continue;
        const vm::ClassFile file(*library.read(path));
        if (!file.access.isPublic()) continue;
        const std::string callerName = "calls/C" + std::to_string(entry.index);
        writeFile(folder / (callerName + ".class"), asText(writeCaller(file, callerName, index)));
    }
    writeFile(folder / "calls.txt", index.str());
    return 0;
}
