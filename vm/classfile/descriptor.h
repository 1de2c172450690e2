#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vm/native/java_error.h"

namespace softkey::vm {

SOFTKEY_JAVA_ERROR(ClassFormatError, "java/lang/ClassFormatError");

// The parts of a method descriptor, as views into it.
struct MethodType {
    std::vector<std::string_view> parameters;
    std::string_view result;
};

// Both throw ClassFormatError for a malformed descriptor.
MethodType parseMethodType(std::string_view descriptor);
void checkFieldType(std::string_view descriptor);

inline bool isReferenceType(std::string_view type) {
    return type[0] == 'L' || type[0] == '[';
}

inline int slotsOf(std::string_view type) {
    if (type[0] == 'V') return 0;
    return type[0] == 'J' || type[0] == 'D' ? 2 : 1;
}

// "java/lang/String" as Java spells it: "java.lang.String".
std::string dotted(std::string_view className);
// The reverse.
std::string slashed(std::string_view className);

}  // namespace softkey::vm
