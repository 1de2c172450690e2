#include "vm/classfile/descriptor.h"

#include <algorithm>

namespace softkey::vm {
namespace {

[[noreturn]] void throwMalformed(std::string_view descriptor) {
    throw ClassFormatError("malformed descriptor " + std::string(descriptor));
}

std::string_view takeType(std::string_view descriptor, size_t& at) {
    const size_t start = at;
    at = descriptor.find_first_not_of('[', at);
    if (at == std::string_view::npos) throwMalformed(descriptor);
    if (descriptor[at] == 'L') {
        const size_t end = descriptor.find(';', at);
        if (end == std::string_view::npos || end == at + 1) throwMalformed(descriptor);
        at = end;
    } else if (std::string_view("ZBCSIJFD").find(descriptor[at]) == std::string_view::npos) {
        throwMalformed(descriptor);
    }
    return descriptor.substr(start, ++at - start);
}

}  // namespace

MethodType parseMethodType(std::string_view descriptor) {
    if (!descriptor.starts_with('(')) throwMalformed(descriptor);
    MethodType type;
    size_t at = 1;
    while (at < descriptor.size() && descriptor[at] != ')') type.parameters.push_back(takeType(descriptor, at));
    if (at == descriptor.size()) throwMalformed(descriptor);
    type.result = descriptor.substr(at + 1);
    if (type.result != "V") checkFieldType(type.result);
    return type;
}

void checkFieldType(std::string_view descriptor) {
    size_t at = 0;
    if (takeType(descriptor, at).size() != descriptor.size()) throwMalformed(descriptor);
}

std::string dotted(std::string_view className) {
    std::string name(className);
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string slashed(std::string_view className) {
    std::string name(className);
    std::ranges::replace(name, '.', '/');
    return name;
}

}  // namespace softkey::vm
