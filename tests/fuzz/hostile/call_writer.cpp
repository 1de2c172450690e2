// Writes, for each class that a guest can see in the class library, a class that calls each of its public methods with
// whatever hostile.Pool hands out. The calls have no casts, so objects of the wrong class get through.
// It also writes calls of every native, which can be made only from within the library that library_test.cpp builds.
//     call_writer FOLDER

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "base/os/files.h"
#include "base/zip_archive.h"
#include "tests/fuzz/hostile/static_twin.h"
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

// A subclass of hostile.Caller. It adds a line to an index for each call: itself, the call's number and what it calls.
struct CallerClass {
    explicit CallerClass(const std::string& name) : out(name, "hostile/Caller") {}

    void add(std::ostream& index, const std::string& label, const Bytes& call) {
        code = code + Bytes{kIload, 1, kSipush} + u16(count) + Bytes{kIfIcmpeq + 1} + u16(call.size() + 3) + call;
        index << vm::dotted(out.name) << ' ' << count++ << ' ' << vm::dotted(label) << '\n';
    }
    void write(const std::filesystem::path& folder) {
        out.addMethod(ClassBuilder::kPublic, "call", "(I)V", code + Bytes{kReturn});
        out.addMethod(ClassBuilder::kPublic, "<init>", "()V", {kReturn});
        writeFile(folder / (out.name + ".class"), asText(out.build()));
    }

    ClassBuilder out;
    Bytes code;
    int count = 0;
};

bool isConcrete(const vm::ClassFile& file) {
    return !file.access.isAbstract() && !file.access.isInterface();
}

std::string labelOf(const vm::ClassFile& file, const vm::MemberInfo& method) {
    return std::string(file.name) + "." + std::string(method.name) + std::string(method.descriptor);
}

void addPublicCalls(CallerClass& caller, const vm::ClassFile& file, std::ostream& index) {
    ClassBuilder& out = caller.out;
    const std::string owner(file.name);
    if (isConcrete(file)) {
        caller.add(index, owner + ".<unconstructed>",
                   Bytes{kNew} + out.type(owner) + Bytes{kInvokestatic} +
                       out.method(kPool, "keepUnconstructed", "(Ljava/lang/Object;)V") + Bytes{kReturn});
    }
    for (const vm::MemberInfo& method : file.methods) {
        const bool isOpen = method.access.isPublic() || method.access.isProtected();
        if (!isOpen || endsTheRun(method.name) || (method.name == "<init>" && !isConcrete(file))) continue;
        caller.add(index, labelOf(file, method), callOf(out, file, method));
    }
}

bool hasNativeHandle(const ZipArchive& library, const vm::ClassFile& file) {
    if (std::ranges::count(file.fields, "nativeHandle", &vm::MemberInfo::name) > 0) return true;
    const std::optional<Bytes> super = library.read(std::string(file.superName) + ".class");
    return super && hasNativeHandle(library, vm::ClassFile(*super));
}

// Makes peers: by every constructor, and with a handle that belongs to some other object or to none.
void addPeerCalls(CallerClass& caller, const vm::ClassFile& file, std::ostream& index) {
    ClassBuilder& out = caller.out;
    const std::string owner(file.name);
    caller.add(index, owner + ".<forged>",
               Bytes{kNew} + out.type(owner) + Bytes{kDup, kInvokestatic} + out.method(kPool, "nextHandle", "()I") +
                   Bytes{kPutfield} + out.field(owner, "nativeHandle", "I") + keepResult(out, "[") + Bytes{kReturn});
    for (const vm::MemberInfo& method : file.methods) {
        if (method.name == "<init>") caller.add(index, labelOf(file, method), callOf(out, file, method));
    }
}

// A number at random would seldom name an open connection or service.
Bytes pushEndpointId(ClassBuilder& out) {
    const std::string endpoint = "softkey/bluetooth/Endpoint";
    return pushValue(out, "L" + endpoint + ";") + Bytes{kGetfield} + out.field(endpoint, "id", "I");
}

Bytes callOf(ClassBuilder& out, const InterfaceLine& native, bool onEndpoint) {
    const vm::MethodType type = vm::parseMethodType(native.descriptor);
    Bytes code = native.isStatic ? Bytes() : pushValue(out, "L" + native.owner + ";");
    for (const std::string_view parameter : type.parameters) {
        code = code + (onEndpoint && code.empty() ? pushEndpointId(out) : pushValue(out, parameter));
    }
    return code + Bytes{kInvokestatic} + out.method(native.owner, native.name, staticTwinOf(native)) +
           keepResult(out, type.result) + Bytes{kReturn};
}

// After one of these, the phone has stopped or cannot use some class that the test itself needs.
bool comesLast(const InterfaceLine& native) {
    return native.name == "halt" || (native.owner.ends_with("/Launcher") && native.name == "end") ||
           (native.owner == "java/lang/Class" && native.name.find("Initialis") != std::string::npos);
}

void writeNativeCalls(const std::filesystem::path& folder, std::ostream& index, std::ostream& lastIndex) {
    std::map<std::string, CallerClass> callers;
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (line.kind != "native") continue;
        CallerClass& caller = callers.try_emplace(line.owner, "calls/N" + std::to_string(callers.size())).first->second;
        caller.add(comesLast(line) ? lastIndex : index, line.text, callOf(caller.out, line, false));
        if (line.owner.starts_with("softkey/bluetooth/") && line.descriptor.starts_with("(I")) {
            caller.add(index, line.text, callOf(caller.out, line, true));
        }
    }
    for (auto& [owner, caller] : callers) caller.write(folder);
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 2) return 2;
    const std::filesystem::path folder = arguments[1];
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder / "calls");
    std::ostringstream index;
    std::ostringstream nativeIndex;
    std::ostringstream lastIndex;
    const ZipArchive& library = vm::ClassLibrary::builtIn()->classes();
    for (const auto& [path, entry] : library.entries()) {
        if (!path.ends_with(".class")) continue;
        const vm::ClassFile file(*library.read(path));
        CallerClass caller("calls/C" + std::to_string(entry.index));
        if (file.access.isPublic() && !path.starts_with("softkey/")) addPublicCalls(caller, file, index);
        if (isConcrete(file) && hasNativeHandle(library, file)) addPeerCalls(caller, file, nativeIndex);
        if (caller.count > 0) caller.write(folder);
    }
    writeNativeCalls(folder, nativeIndex, lastIndex);
    writeFile(folder / "calls.txt", index.str());
    writeFile(folder / "natives.txt", nativeIndex.str());
    writeFile(folder / "last-natives.txt", lastIndex.str());
    return 0;
}
