#include "midp/media/formats/aac.h"

#include "base/missing_library.h"

namespace softkey::midp {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other definition keeps them.
ClipPointer aacClip(ClipInfo /*info*/, AacStream /*stream*/) {
    throw MissingLibraryError("AAC", "libfaad");
}

}  // namespace softkey::midp
