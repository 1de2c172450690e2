#include "midp/codecs/image_codec.h"

#include <doctest/doctest.h>
#include <zlib.h>

#include "base/os/files.h"

namespace softkey::midp::image_codec_test {
namespace {

using Pixels = std::vector<Pixel>;

// ImageMagick wrote the fixtures, all from one picture of 21x13: squares of 8 in red, green, blue, white, black,
// yellow.
Bytes fixture(const std::string& name) {
    const std::string here = __FILE__;
    return readFile(here.substr(0, here.rfind('/')) + "/../../fixtures/pictures/" + name, 1 << 20);
}

int greatestError(const Bitmap& bitmap, bool greenIsClear) {
    const Pixel squares[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, kWhite, kBlack, 0xFFFFFF00};
    int greatest = 0;
    for (int y = 0; y < 13; ++y) {
        for (int x = 0; x < 21; ++x) {
            const int square = y / 8 * 3 + x / 8;
            const bool clear = greenIsClear && square == 1;
            const Pixel expected = clear ? 0 : squares[square];
            const Pixel found = clear ? bitmap.at(x, y) & kOpaque : bitmap.at(x, y);
            for (int shift = 0; shift < 32; shift += 8) {
                greatest = std::max(greatest, std::abs(int(found >> shift & 0xFF) - int(expected >> shift & 0xFF)));
            }
        }
    }
    return greatest;
}

Bytes joined(std::initializer_list<Bytes> parts) {
    Bytes whole;
    for (const Bytes& part : parts) whole.insert(whole.end(), part.begin(), part.end());
    return whole;
}

Bytes bigEndian(size_t value) {
    return {uint8_t(value >> 24), uint8_t(value >> 16), uint8_t(value >> 8), uint8_t(value)};
}

// Its checksum is wrong, as in files that games put together.
Bytes chunk(std::string_view name, const Bytes& content) {
    return joined({bigEndian(content.size()), {name.begin(), name.end()}, content, {1, 2, 3, 4}});
}

constexpr size_t kInterlaceAt = 28;

Bytes pngStart(size_t width, size_t height, uint8_t depth, uint8_t colourType) {
    return joined({{0x89, 'P', 'N', 'G', 13, 10, 26, 10},
                   chunk("IHDR", joined({bigEndian(width), bigEndian(height), {depth, colourType, 0, 0, 0}}))});
}

// Stored without compression, so that cutting it short loses a known part.
Bytes deflated(const Bytes& rows) {
    uLongf size = compressBound(rows.size());
    Bytes packed(size);
    compress2(packed.data(), &size, rows.data(), rows.size(), Z_NO_COMPRESSION);
    packed.resize(size);
    return packed;
}

Bytes idat(const Bytes& rows) {
    return chunk("IDAT", deflated(rows));
}

Pixels pixelsOf(std::initializer_list<Bytes> parts) {
    return decodeImage(joined(parts)).bitmap.pixels;
}

const char* const kFixtures[] = {"deep-interlaced.png",
                                 "indexed-interlaced.png",
                                 "baseline.jpg",
                                 "progressive.jpg",
                                 "cmyk.jpg",
                                 "interlaced.gif",
                                 "animated-transparent.gif",
                                 "rgb24.bmp",
                                 "indexed4.bmp",
                                 "rle8.bmp",
                                 "core.bmp",
                                 "rgb565.bmp",
                                 "argb32.bmp"};

TEST_CASE("every format gives the picture that it was made from") {
    for (const std::string name : kFixtures) {
        CAPTURE(name);
        const DecodedImage image = decodeImage(fixture(name));
        REQUIRE(image.bitmap.bounds() == Rect{0, 0, 21, 13});
        const bool greenIsClear = name == "animated-transparent.gif" || name == "argb32.bmp";
        CHECK(image.hasAlpha == greenIsClear);
        CHECK(greatestError(image.bitmap, greenIsClear) <= (name.ends_with("jpg") ? 3 : 0));
    }
}

TEST_CASE("a file that is cut short anywhere gives a picture of its size, or an ImageError") {
    for (const std::string name : kFixtures) {
        CAPTURE(name);
        const Bytes file = fixture(name);
        for (size_t length = 0; length < file.size(); ++length) {
            try {
                CHECK(decodeImage(ByteView(file).first(length)).bitmap.bounds() == Rect{0, 0, 21, 13});
            } catch (const ImageError&) {
                CHECK_MESSAGE(length < file.size() - 1, "the last byte is never needed");
            }
        }
    }
}

TEST_CASE("a PNG's colour key is compared at the file's own depth") {
    CHECK(pixelsOf({pngStart(4, 1, 2, 0), chunk("tRNS", {0, 1}), idat({0, 0b00011011})}) ==
          Pixels{kBlack, 0x00555555, 0xFFAAAAAA, kWhite});
    CHECK(pixelsOf({pngStart(2, 1, 16, 0), chunk("tRNS", {0x40, 0x01}), idat({0, 0x40, 0x01, 0x40, 0x02})}) ==
          Pixels{0x00404040, 0xFF404040});
    CHECK(pixelsOf({pngStart(2, 1, 8, 2), chunk("tRNS", {0, 1, 0, 2, 0, 3}), idat({0, 1, 2, 3, 3, 2, 1})}) ==
          Pixels{0x00010203, 0xFF030201});
}

TEST_CASE("a PNG that a game spliced together gives the same pixels as a tidy one") {
    const Bytes start = pngStart(2, 1, 1, 3);
    const Bytes palette = chunk("PLTE", {1, 2, 3, 4, 5, 6});
    const Bytes clear = chunk("tRNS", {0x80});
    const Bytes rows = deflated({0, 0b01000000});
    const Bytes data = chunk("IDAT", rows);
    const Pixels expected{0x80010203, 0xFF040506};
    CHECK(pixelsOf({start, palette, clear, data, chunk("IEND", {}), chunk("PLTE", Bytes(6))}) == expected);
    CHECK(pixelsOf({start, clear, data, palette}) == expected);
    CHECK(pixelsOf({start, palette, chunk("tRNS", {0x80, 0xFF, 0, 0, 0}), data}) == expected);
    CHECK(pixelsOf({start, chunk("PLTE", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}), clear, data}) == expected);
    CHECK(pixelsOf({start, palette, clear, chunk("IDAT", {rows.begin(), rows.begin() + 3}), chunk("GAME", {1}),
                    chunk("IDAT", {rows.begin() + 3, rows.end()})}) == expected);
    Bytes badSum = rows;
    badSum.back() ^= 1;
    CHECK(pixelsOf({start, palette, clear, chunk("IDAT", badSum)}) == expected);
    CHECK(pixelsOf({start, palette, clear, chunk("IDAT", {rows.begin(), rows.end() - 4})}) == expected);
    CHECK(pixelsOf({start, chunk("PLTE", {1, 2, 3}), data}) == Pixels{0xFF010203, kBlack});
}

TEST_CASE("a PNG with a wrong or absent zlib checksum keeps its last row, at the greatest depth, interlaced or not") {
    const Bytes rows = deflated({0, 1, 0, 2, 0, 3, 0, 4, 0, 0, 5, 0, 6, 0, 7, 0, 8, 0});
    const Bytes unsummed(rows.begin(), rows.end() - 4);
    Bytes start = pngStart(1, 2, 16, 6);
    for (const uint8_t interlace : {0, 1}) {
        start[kInterlaceAt] = interlace;
        for (const Bytes& data : {unsummed, joined({unsummed, {9, 9, 9, 9}})}) {
            CHECK(pixelsOf({start, chunk("IDAT", data)}) == Pixels{0x04010203, 0x08050607});
        }
    }
}

TEST_CASE("a PNG that breaks off keeps its first rows") {
    CHECK(pixelsOf({pngStart(1, 3, 8, 0), idat({0, 0x11, 0, 0x22})}) == Pixels{0xFF111111, 0xFF222222, 0});
}

TEST_CASE("a PNG with data past its last row is whole, interlaced or not") {
    Bytes rows{0, 0x11, 0, 0x22};
    rows.resize(5000);
    Bytes start = pngStart(1, 2, 8, 0);
    CHECK(pixelsOf({start, idat(rows)}) == Pixels{0xFF111111, 0xFF222222});
    start[kInterlaceAt] = 1;
    CHECK(pixelsOf({start, idat(rows)}) == Pixels{0xFF111111, 0xFF222222});
}

TEST_CASE("a GIF is read only as far as its first frame, which has a limit") {
    CHECK(greatestError(decodeImage(joined({fixture("interlaced.gif"), Bytes(2 << 20)})).bitmap, false) == 0);
    // One pixel, whose data is nothing but the 9-bit code that clears the table.
    Bytes file{'G', 'I', 'F', '8', '9', 'a', 1, 0, 1, 0, 0x80, 0, 0, 0, 0,
               0,   0,   0,   0,   ',', 0,   0, 0, 0, 1, 0,    1, 0, 0, 8};
    const Bytes block{9, 0x00, 0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};
    while (file.size() <= kMaxGifBytes) file.insert(file.end(), block.begin(), block.end());
    CHECK_THROWS_WITH(decodeImage(file), "a GIF's first frame cannot take more than 1 MiB");
}

TEST_CASE("BMP runs of 4 bits, and WBMP") {
    Bytes header(54);
    header[0] = 'B', header[1] = 'M', header[10] = 62, header[14] = 40;
    header[18] = 3, header[22] = 2, header[26] = 1, header[28] = 4, header[30] = 2;
    const Bytes palette{0, 0, 0, 0, 255, 255, 255, 0};
    CHECK(pixelsOf({header, palette, {3, 0x10, 0, 0, 0, 3, 0x01, 0x10, 0, 1}}) ==
          Pixels{kBlack, kWhite, kWhite, kWhite, kBlack, kWhite});
    CHECK(pixelsOf({header, palette, {200, 0x11, 0, 0, 0, 4, 0x10, 0x11}}) ==
          Pixels{kWhite, kBlack, kWhite, kWhite, kWhite, kWhite});
    CHECK(pixelsOf({{0, 0, 2, 2, 0x80, 0x40}}) == Pixels{kWhite, kBlack, kBlack, kWhite});
}

TEST_CASE("what cannot be decoded is refused by cause") {
    CHECK_THROWS_WITH(pixelsOf({}), "not a PNG, JPEG, GIF, BMP or WBMP picture");
    CHECK_THROWS_WITH(pixelsOf({Bytes(100)}), "not a PNG, JPEG, GIF, BMP or WBMP picture");
    CHECK_THROWS_WITH(pixelsOf({pngStart(5000, 5000, 8, 0)}), "a picture cannot be 5000x5000 pixels");
    CHECK_THROWS_WITH(pixelsOf({pngStart(0, 1, 8, 0)}), "a picture cannot be 0x1 pixels");
    CHECK_THROWS_WITH(pixelsOf({pngStart(1, 1, 8, 3), idat({0, 0})}), "damaged PNG: it has no palette");
    CHECK_THROWS_AS(pixelsOf({pngStart(1, 1, 8, 0), chunk("IDAT", {1, 2, 3})}), ImageError);
}

TEST_CASE("an encoded PNG decodes to the same pixels") {
    Bitmap bitmap = decodeImage(fixture("baseline.jpg")).bitmap;
    CHECK(decodeImage(encodePng(bitmap)).bitmap == bitmap);
    bitmap.at(3, 4) = 0x40123456;
    CHECK(decodeImage(encodePng(bitmap)).bitmap == bitmap);
}

}  // namespace
}  // namespace softkey::midp::image_codec_test
