#include "vm/classfile/java_names.h"

#include "base/text.h"
#include "vm/classfile/descriptor.h"

namespace softkey::vm {

std::string javaName(std::string_view name) {
    return toUtf8(fromModifiedUtf8(dotted(name)));
}

std::string javaTypeName(std::string_view descriptor) {
    constexpr std::string_view kLetters = "ZBCSIJFDV";
    constexpr const char* kNames[] = {"boolean", "byte", "char", "short", "int", "long", "float", "double", "void"};
    const size_t dimensions = descriptor.find_first_not_of('[');
    std::string_view element = descriptor.substr(dimensions);
    if (element.starts_with('L')) {
        element = element.substr(1, element.size() - 2);
        element = element.substr(element.rfind('/') + 1);
    } else {
        element = kNames[kLetters.find(element[0])];
    }
    std::string name = javaName(element);
    for (size_t each = 0; each < dimensions; ++each) name += "[]";
    return name;
}

std::string javaMethodName(std::string_view name, std::string_view descriptor) {
    std::string parameters;
    for (const std::string_view type : parseMethodType(descriptor).parameters) {
        parameters += (parameters.empty() ? "" : ", ") + javaTypeName(type);
    }
    return javaName(name) + "(" + parameters + ")";
}

}  // namespace softkey::vm
