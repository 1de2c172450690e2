#include "midp/graphics/font_files.h"

// cmake/Fonts.cmake defines these.
extern "C" const uint8_t softkey_sans_begin[], softkey_sans_end[];
extern "C" const uint8_t softkey_sans_bold_begin[], softkey_sans_bold_end[];
extern "C" const uint8_t softkey_mono_begin[], softkey_mono_end[];
extern "C" const uint8_t softkey_mono_bold_begin[], softkey_mono_bold_end[];
extern "C" const uint8_t softkey_cjk_begin[], softkey_cjk_end[];
extern "C" const uint8_t softkey_thai_begin[], softkey_thai_end[];

namespace softkey::midp {

ByteView fontBytes(FontFile file) {
    switch (file) {
        case FontFile::Sans: return {softkey_sans_begin, softkey_sans_end};
        case FontFile::SansBold: return {softkey_sans_bold_begin, softkey_sans_bold_end};
        case FontFile::Mono: return {softkey_mono_begin, softkey_mono_end};
        case FontFile::MonoBold: return {softkey_mono_bold_begin, softkey_mono_bold_end};
        case FontFile::Cjk: return {softkey_cjk_begin, softkey_cjk_end};
        case FontFile::Thai: return {softkey_thai_begin, softkey_thai_end};
    }
    return {};
}

}  // namespace softkey::midp
