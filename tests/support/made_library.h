#pragma once

#include "base/compression.h"
#include "tests/unit/midp/suite_folder.h"
#include "vm/class_library.h"

namespace softkey::testing {

// A class library, such as a state might carry, of these class files by their classes' names.
inline std::shared_ptr<const vm::ClassLibrary> libraryOf(const std::map<std::string, Bytes>& classes) {
    midp::JarEntries entries;
    for (const auto& [name, bytes] : classes) entries[name + ".class"] = asText(bytes);
    const midp::SuiteFolder folder;
    const std::string jar = midp::SuiteFolder::contentOf(folder.jar("library.jar", entries));
    return std::make_shared<const vm::ClassLibrary>(compressed(asBytes(jar)));
}

inline std::map<std::string, Bytes> classesIn(const ZipArchive& jar) {
    std::map<std::string, Bytes> classes;
    for (const auto& [path, entry] : jar.entries()) {
        if (path.ends_with(".class")) classes[path.substr(0, path.rfind('.'))] = jar.read(path).value_or(Bytes());
    }
    return classes;
}

}  // namespace softkey::testing
