// A state runs on the class library that it was taken with, so C++ must suit every library since the first state.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "base/hashes.h"
#include "base/os/paths.h"
#include "host/core/session/phone.h"
#include "midp/suite/lifecycle.h"
#include "tests/support/bare_vm.h"
#include "tests/support/class_builder.h"
#include "tests/support/library_interface.h"
#include "tests/support/made_library.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"

namespace softkey::host {
namespace {

using testing::InterfaceLine;
using testing::kInterfaceFile;
using testing::readLibraryInterface;
using Lines = std::set<std::string>;

std::string bindingKeyOf(const InterfaceLine& native) {
    const auto [parameters, result] = vm::parseMethodType(native.descriptor);
    return vm::NativeTable::keyOf(native.owner, native.name, parameters, result, native.isStatic);
}

// Every class and member of the present library, as the list would name it.
const Lines& presentLibrary() {
    static const Lines lines = [] {
        Lines found;
        for (const auto& [name, bytes] : testing::classesIn(vm::ClassLibrary::builtIn()->classes())) {
            const vm::ClassFile file(bytes);
            const auto add = [&](const char* kind, const vm::MemberInfo& member) {
                found.insert(fmt::format("{} {} {} {}{}", kind, file.name, member.name, member.descriptor,
                                         member.access.isStatic() ? " static" : ""));
            };
            found.insert("class " + name);
            for (const vm::MemberInfo& field : file.fields) add("field", field);
            for (const vm::MemberInfo& method : file.methods)
                add(method.access.isNative() ? "native" : "method", method);
        }
        return found;
    }();
    return lines;
}

// Those that a string in the program's source names, other than to bind natives.
Lines classesNamedInSource() {
    Lines named;
    for (const char* module : {"vm", "midp", "gfx3d", "jsr184", "jsr82", "oem", "host"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(testing::kSourceRoot / module)) {
            if (file.path().extension() != ".cpp" && file.path().extension() != ".h") continue;
            const std::string source(asText(readFile(pathText(file.path()), 1 << 20)));
            for (size_t at = source.find('"'); at != std::string::npos; at = source.find('"', at + 1)) {
                const std::string line = "class " + source.substr(at + 1, source.find('"', at + 1) - at - 1);
                const bool binds = std::string_view(source).substr(0, at).ends_with(".in(");
                if (!binds && presentLibrary().contains(line)) named.insert(line);
            }
        }
    }
    return named;
}

std::string unlistedOf(Lines lines) {
    for (const InterfaceLine& listed : readLibraryInterface()) lines.erase(listed.text);
    return fmt::format("{}", fmt::join(lines, "\n"));
}

TEST_CASE("the list that was frozen with 0.3.0 is unchanged") {
    std::string frozen;
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (line.isInEveryLibrary) frozen += line.text + '\n';
    }
    INFO("Users' states rely on these lines. Put back what was there, and append below [later].");
    CHECK(sha256Hex(asBytes(frozen)) == "93720e00d4f3b7483baae39d5f2cdf4bc758500dad1caf46e914652a41e5a844");
}

TEST_CASE("every listed native is still bound, and no other is") {
    Lines unlisted;
    for (const auto& [key, function] : allNatives().functions()) unlisted.insert(key);
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (line.kind != "native") continue;
        CHECK_MESSAGE(allNatives().functions().contains(bindingKeyOf(line)), "not bound: ", line.text,
                      "\nStates call it for ever. Bind it as it was, and give what has changed a native of its own.");
        unlisted.erase(bindingKeyOf(line));
    }
    for (const std::string& key : unlisted) FAIL_CHECK("bound, but not in ", std::string(kInterfaceFile), ": ", key);
}

TEST_CASE("the library's natives, and its classes that hold native objects, are listed") {
    Lines wanted;
    for (const std::string& line : presentLibrary()) {
        if (line.starts_with("native ") || line.ends_with(" nativeHandle I")) wanted.insert(line);
    }
    const std::string unlisted = unlistedOf(wanted);
    CHECK_MESSAGE(unlisted.empty(), "append to ", std::string(kInterfaceFile), ":\n", unlisted);
}

TEST_CASE("the classes that C++ names are listed") {
    const Lines named = classesNamedInSource();
    REQUIRE(named.contains("class java/lang/String"));
    const std::string unlisted = unlistedOf(named);
    CHECK_MESSAGE(unlisted.empty(), "The library of an older state may lack these. Use them only in new natives, and ",
                  "then append to ", std::string(kInterfaceFile), ":\n", unlisted);
}

TEST_CASE("the library has each listed class, field and method") {
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (line.kind != "native") CHECK_MESSAGE(presentLibrary().contains(line.text), "C++ relies on ", line.text);
    }
}

TEST_CASE("a phone starts and ends on a library that has only what every library has") {
    using testing::ClassBuilder;
    std::map<std::string, ClassBuilder> builders;
    for (const InterfaceLine& line : readLibraryInterface()) {
        if (!line.isInEveryLibrary || line.kind == "native") continue;
        ClassBuilder& builder = builders.try_emplace(line.owner, line.owner).first->second;
        const uint16_t access = line.isStatic ? ClassBuilder::kStatic : ClassBuilder::kPublic;
        if (line.kind == "field") builder.addField(access, line.name, line.descriptor);
        if (line.kind == "method") builder.addMethod(access, line.name, line.descriptor, {vm::jvm::kReturn});
    }
    std::map<std::string, Bytes> classes;
    for (const auto& [name, builder] : builders) classes[name] = builder.build();

    INFO("C++ may not need a class or member that the library of an older state lacks.");
    testing::BareVm phone({.library = testing::libraryOf(classes)});
    midp::launchMidlet(phone.vm);
    midp::destroyMidlet(phone.vm);
    CHECK(phone.vm.guestThreadCount() == 2);
}

}  // namespace
}  // namespace softkey::host
