#include "base/missing_library.h"
#include "midp/media/formats/formats.h"

namespace softkey::midp {

ClipPointer readAmr(ByteView /*frames*/) {
    throw MissingLibraryError("AMR", "opencore-amrnb");
}

}  // namespace softkey::midp
