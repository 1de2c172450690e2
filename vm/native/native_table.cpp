#include "vm/native/native_table.h"

#include <fmt/core.h>

#include "vm/classfile/descriptor.h"

namespace softkey::vm {
namespace {

std::string_view shapeOf(std::string_view type) {
    if (type == "B" || type == "S" || type == "C") return "I";
    return type.size() <= 2 ? type : "L";
}

}  // namespace

std::string NativeTable::keyOf(std::string_view className, std::string_view methodName, std::string_view descriptor,
                               bool isStatic) {
    const MethodType type = parseMethodType(descriptor);
    std::string shape = isStatic ? "" : "L";
    for (const std::string_view parameter : type.parameters) shape += shapeOf(parameter);
    return fmt::format("{}.{}({}){}", className, methodName, shape, shapeOf(type.result));
}

NativeFunction NativeTable::find(const std::string& key) const {
    const auto found = functions_.find(key);
    return found == functions_.end() ? nullptr : found->second;
}

void NativeTable::add(const char* className, const char* methodName, std::span<const char* const> shape,
                      NativeFunction function) {
    std::string key = fmt::format("{}.{}(", className, methodName);
    for (const char* part : shape) key += part;
    if (!functions_.emplace(key, function).second) throw std::logic_error("native bound twice: " + key);
}

}  // namespace softkey::vm
