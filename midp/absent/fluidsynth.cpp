#include "base/missing_library.h"
#include "midp/media/sound_font.h"

namespace softkey::midp {

std::shared_ptr<const SoundFont> SoundFont::open(const std::string& /*path*/) {
    throw MissingLibraryError("a SoundFont", "FluidSynth");
}

}  // namespace softkey::midp
