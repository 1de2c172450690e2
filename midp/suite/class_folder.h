#pragma once

#include <optional>
#include <string>

#include "base/types.h"

namespace softkey::midp {

// Packs a compiler's output folder into a JAR, whose bytes depend only on the files' names and contents. It gives
// nothing for a path that is not a folder with a class file somewhere in it. Throws SuiteError.
std::optional<Bytes> packClassFolder(const std::string& path);

}  // namespace softkey::midp
