// Recordings and golden pictures hold these widths and pixels, so they must be the same in every build. A failure here
// means that this PC's font files, or its FreeType, would make its runs differ from those of other PCs.

#include <doctest/doctest.h>

#include <cstdlib>

#include "base/hashes.h"
#include "base/os/environment.h"
#include "midp/graphics/typefaces.h"

namespace softkey::midp::font_data_test {
namespace {

struct Block {
    const char* name;
    char32_t first;
    char32_t last;
    // A large block is sampled.
    char32_t step;
    const char* hash;
};

enum class Look { Smooth, HardEdged, Enlarged };

// Of the widths and pixels of a block in each style, at the sizes of the usual screens.
std::string hashOf(const Block& block, Look look) {
    Typefaces typefaces;
    Bytes all;
    for (const int em : {9, 10, 12, 13, 15, 20}) {
        for (const int attributes : {0, 1, 2, 32, 33}) {
            for (char32_t character = block.first; character <= block.last; character += block.step) {
                const Typefaces::Request request{character, FontStyle::fromAttributes(attributes), em, em + 1,
                                                 look != Look::HardEdged};
                Glyph glyph = typefaces.render(request).value_or(Glyph{-1});
                if (look == Look::Enlarged) glyph.coverage = typefaces.renderFine(request, 3, glyph.advance);
                const Rect& box = glyph.coverage.bounds;
                for (const Coordinate number : {Coordinate{glyph.advance}, box.x, box.y, box.width, box.height})
                    all.push_back(static_cast<uint8_t>(number));
                all.insert(all.end(), glyph.coverage.levels.begin(), glyph.coverage.levels.end());
            }
        }
    }
    return sha256Hex(all).substr(0, 16);
}

// Softkey 0.2.0 gave these on Debian 12.
constexpr Block kBlocks[] = {
    {"ASCII", 0x20, 0x7E, 1, "82aa418f5df5d138"},
    {"accented Latin", 0xA0, 0x24F, 1, "64eb8c138d258f2a"},
    {"Greek and Cyrillic", 0x370, 0x4FF, 1, "1c7cc9b0f8b790d6"},
    {"Hebrew and Arabic", 0x590, 0x6FF, 1, "5bdb082b6c8cf5b2"},
    {"Vietnamese", 0x1EA0, 0x1EF9, 1, "27d701b9d096b4da"},
    {"signs", 0x2000, 0x27BF, 7, "b4b9323ea69441ca"},
    {"kana", 0x3000, 0x30FF, 3, "3095e7b0731f1c5a"},
    {"ideographs", 0x4E00, 0x9FA5, 101, "0065414d88d58072"},
    {"Hangul", 0xAC00, 0xD7A3, 101, "aafd67efb8bde66e"},
    {"joined Arabic and full-width forms", 0xFE70, 0xFFEF, 3, "5f896a3d3ff6bbdf"},
};

TEST_CASE("the phone's fonts have the widths and pixels that they always had") {
    for (const Block& block : kBlocks) {
        INFO(std::string(block.name));
        CHECK(hashOf(block, Look::Smooth) == std::string(block.hash));
    }
    CHECK(hashOf(kBlocks[0], Look::Enlarged) == "ba63e05d406a42df");
}

TEST_CASE("Thai, and text with hard edges, are the same in every build") {
    CHECK(hashOf({"Thai", 0xE01, 0xE5B, 1}, Look::Smooth) == "77e95745d3463c53");
    CHECK(hashOf(kBlocks[0], Look::HardEdged) == "37074d2e7d259c1e");
}

TEST_CASE("FreeType's settings in the environment change no glyph") {
    setEnvironmentVariable("FREETYPE_PROPERTIES", "truetype:interpreter-version=35 autofitter:no-stem-darkening=0");
    for (const Block& block : {kBlocks[1], kBlocks[6]}) CHECK(hashOf(block, Look::Smooth) == std::string(block.hash));
    setEnvironmentVariable("FREETYPE_PROPERTIES", "");
}

}  // namespace
}  // namespace softkey::midp::font_data_test
