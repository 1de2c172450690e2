#include "base/missing_library.h"
#include "midp/media/formats/formats.h"

namespace softkey::midp {

ClipPointer readAmr(ByteView /*frames*/, AmrBand /*band*/) {
    throw MissingLibraryError("AMR", "opencore-amrnb and opencore-amrwb");
}

}  // namespace softkey::midp
