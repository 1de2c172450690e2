#pragma once

// Names from a class file as a Java programmer would write them, in UTF-8. The descriptors must be well formed.

#include <string>
#include <string_view>

namespace softkey::vm {

std::string javaName(std::string_view name);
// "[Ljava/lang/String;" gives "String[]".
std::string javaTypeName(std::string_view descriptor);
// Such as "a.b.C.draw(Graphics, int)". Obfuscated methods differ in nothing but their parameters.
std::string javaMethodName(std::string_view name, std::string_view descriptor);

}  // namespace softkey::vm
