#include "midp/media/formats/aac.h"

#include "base/missing_library.h"

namespace softkey::midp {

ClipPointer aacClip(ClipInfo /*info*/, AacStream /*stream*/) {
    throw MissingLibraryError("AAC", "libfaad");
}

}  // namespace softkey::midp
