#pragma once

#include "base/types.h"

namespace softkey::midp {

enum class FontFile { Sans, SansBold, Mono, MonoBold, Cjk, Thai };

// The bytes of a TrueType font that the build has put in the program. Only the pages that are read take memory.
ByteView fontBytes(FontFile file);

}  // namespace softkey::midp
