// Decodes the input as a picture in any format, and shapes it as a line of text.

#include "base/os/files.h"
#include "base/text.h"
#include "midp/codecs/image_codec.h"
#include "midp/graphics/text_shaping.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

void tryInput(ByteView input) {
    midp::shapeLine(toUtf16(asText(input)));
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
    std::vector<Bytes> found = filesIn(SOFTKEY_SOURCE_DIR "/tests/fixtures/pictures", "");
    const std::string_view line = "لا (سَلام 12.5) [a\u2067שָׁלוֹם\u2069]\u200D\U0001F600\n\u202Eb\u202C";
    found.emplace_back(line.begin(), line.end());
    return found;
}

}  // namespace softkey::fuzz
