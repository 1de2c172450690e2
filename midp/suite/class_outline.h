#pragma once

#include <optional>
#include <string>
#include <vector>

#include "midp/suite/jar.h"

namespace softkey::midp {

// How a class relates to others. Names are spelt "a/b/C".
struct ClassOutline {
    std::string name;
    std::string superName;
    bool isAbstract = false;
    std::vector<std::string> referencedClasses;
};

// Nothing for a class that is absent or damaged.
std::optional<ClassOutline> outlineClass(const Jar& jar, std::string_view name);

}  // namespace softkey::midp
