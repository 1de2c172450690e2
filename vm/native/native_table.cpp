#include "vm/native/native_table.h"

#include <fmt/core.h>

namespace softkey::vm {
namespace {

std::string_view shapeOf(std::string_view type) {
    if (type == "B" || type == "S" || type == "C") return "I";
    return type.size() <= 2 ? type : "L";
}

}  // namespace

std::string NativeTable::keyOf(std::string_view className, std::string_view methodName,
                               std::span<const std::string_view> parameterTypes, std::string_view resultType,
                               bool isStatic) {
    std::string shape = isStatic ? "" : "L";
    for (const std::string_view parameter : parameterTypes) shape += shapeOf(parameter);
    return fmt::format("{}.{}({}){}", className, methodName, shape, shapeOf(resultType));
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
