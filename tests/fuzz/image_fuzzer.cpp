// Decodes the input as a picture in any format.

#include "midp/codecs/image_codec.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

void tryInput(ByteView input) {
    // Larger ones are allowed, but would take all the time.
    const auto header = midp::readImageHeader(input);
    const int64_t pixels = header ? int64_t{header->width} * header->height : 0;
    if (pixels > 1 << 18 && pixels <= midp::kMaxImagePixels) return;
    try {
        midp::decodeImage(input);
    } catch (const midp::ImageError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    return filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures/pictures", "");
}

}  // namespace softkey::fuzz
