#include <doctest/doctest.h>

#include <set>

#include "base/zip_archive.h"
#include "host/core/session/phone.h"
#include "vm/class_library.h"
#include "vm/classfile/class_file.h"
#include "vm/native/native_table.h"

namespace softkey::host {
namespace {

TEST_CASE("the library's native methods and their bindings match one to one") {
    std::set<std::string> unused;
    for (const auto& [key, function] : allNatives().functions()) unused.insert(key);
    const ZipArchive& library = vm::ClassLibrary::builtIn()->classes();
    for (const auto& [path, entry] : library.entries()) {
        if (!path.ends_with(".class")) continue;
        const vm::ClassFile file(*library.read(path));
        for (const vm::MemberInfo& method : file.methods) {
            if (!method.access.isNative()) continue;
            const auto [parameters, result] = vm::parseMethodType(method.descriptor);
            const auto key =
                vm::NativeTable::keyOf(file.name, method.name, parameters, result, method.access.isStatic());
            CHECK_MESSAGE(allNatives().functions().contains(key), "not bound: ", key);
            unused.erase(key);
        }
    }
    for (const std::string& key : unused) FAIL_CHECK("bound, but not declared in Java: ", key);
}

}  // namespace
}  // namespace softkey::host
