#include <png.h>
#include <zlib.h>

#include <bit>
#include <cstring>
#include <memory>
#include <string>

#include "midp/codecs/formats.h"

namespace softkey::midp {
namespace codecs {
namespace {

static_assert(std::endian::native == std::endian::little, "libpng is asked for BGRA bytes, to be read as Pixels");

constexpr size_t kPngSignatureSize = 8;
constexpr size_t kPngHeaderSize = 13;
// A chunk's length and name come before its data, and its checksum after.
constexpr size_t kChunkLead = 8;
constexpr size_t kChunkOverhead = 12;

// The chunks that decide the pixels. Games splice palettes and data together at run time and break rules of order and
// length that libpng enforces, so libpng is shown a tidy file made of these alone.
struct PngParts {
    ByteView header;
    ByteView palette;
    ByteView transparency;
    Bytes compressed;

    explicit PngParts(ByteView data) : header(data.subspan(kPngSignatureSize + kChunkLead, kPngHeaderSize)) {
        for (size_t at = kPngSignatureSize; at + kChunkLead <= data.size() && !hasTextAt(data, at + 4, "IEND");) {
            const size_t length = std::min<size_t>(bigEndianAt(data, at, 4), data.size() - at - kChunkLead);
            const ByteView content = data.subspan(at + kChunkLead, length);
            if (hasTextAt(data, at + 4, "PLTE")) palette = content;
            if (hasTextAt(data, at + 4, "tRNS")) transparency = content;
            if (hasTextAt(data, at + 4, "IDAT")) compressed.insert(compressed.end(), content.begin(), content.end());
            at += length + kChunkOverhead;
        }
    }

    int colourType() const { return header[9]; }
    bool isIndexed() const { return colourType() == PNG_COLOR_TYPE_PALETTE; }

    std::vector<Pixel> colours() const {
        std::vector<Pixel> result(std::min<size_t>(palette.size() / 3, 256));
        for (size_t i = 0; i < result.size(); ++i) {
            const uint32_t alpha = i < transparency.size() ? transparency[i] : 255;
            result[i] = alpha << 24 | bigEndianAt(palette, i * 3, 3);
        }
        return result;
    }

    // The rows, as far as they can be inflated, in a sound stream. Games drop zlib's checksum or get it wrong, and not
    // every libpng can be told to ignore it. What lies far past the last row is never inflated.
    Bytes storedRows(const Bitmap& bitmap) const {
        // A pixel takes 8 bytes at most. Each row has a filter byte, and interlacing makes up to twice as many rows.
        uLongf size = 8 * bitmap.pixels.size() + 2 * static_cast<size_t>(bitmap.height);
        const auto rows = std::make_unique_for_overwrite<uint8_t[]>(size);
        if (uncompress(rows.get(), &size, compressed.data(), compressed.size()) == Z_MEM_ERROR) throw std::bad_alloc();
        uLongf storedSize = compressBound(size);
        Bytes stored(storedSize);
        if (compress2(stored.data(), &storedSize, rows.get(), size, Z_NO_COMPRESSION) != Z_OK) throw std::bad_alloc();
        stored.resize(storedSize);
        return stored;
    }

    Bytes tidyFile(const Bitmap& bitmap) const {
        Bytes file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
        const auto add = [&file](std::string_view name, ByteView content) {
            appendBigEndian(file, content.size(), 4);
            file.insert(file.end(), name.begin(), name.end());
            file.insert(file.end(), content.begin(), content.end());
            file.resize(file.size() + 4);
        };
        add("IHDR", header);
        // Indices are looked up here, not by libpng, which only insists that some palette is present.
        const uint8_t anyPalette[3] = {};
        if (isIndexed()) add("PLTE", anyPalette);
        if (!isIndexed() && !transparency.empty()) add("tRNS", transparency);
        add("IDAT", storedRows(bitmap));
        add("IEND", {});
        return file;
    }
};

class PngReader {
public:
    explicit PngReader(ByteView file)
        : unread_(file),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, [](png_structp, const char*) {})),
          info_(png_create_info_struct(png_)) {
        if (!info_) throw std::bad_alloc();
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    // Reads indices, or Pixels, and returns how many rows from the top got some.
    int read(uint8_t* rows, size_t rowBytes, bool indexed) {
        if (setjmp(png_jmpbuf(png_)) == 0) readOrJump(rows, rowBytes, indexed);
        return rowsRead_;
    }
    const std::string& error() const { return error_; }

private:
    void readOrJump(uint8_t* rows, size_t rowBytes, bool indexed) {
        png_set_read_fn(png_, this, onRead);
        png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_set_benign_errors(png_, 1);
        png_read_info(png_, info_);
        if (indexed) {
            png_set_packing(png_);
        } else {
            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_bgr(png_);
            png_set_filler(png_, 0xFF, PNG_FILLER_AFTER);
        }
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (png_get_rowbytes(png_, info_) != rowBytes) png_error(png_, "unexpected row length");
        const int height = static_cast<int>(png_get_image_height(png_, info_));
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < height; ++y) {
                // As a "display" row, an early pass fills the gaps that later ones may never come to fill.
                png_read_row(png_, nullptr, rows + y * rowBytes);
                rowsRead_ = std::max(rowsRead_, y + 1);
            }
        }
    }

    static void onRead(png_structp png, png_bytep to, size_t count) {
        ByteView& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the data breaks off");
        std::memcpy(to, unread.data(), count);
        unread = unread.subspan(count);
    }

    static void onError(png_structp png, const char* message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    ByteView unread_;
    std::string error_;
    png_structp png_;
    png_infop info_;
    int rowsRead_ = 0;
};

}  // namespace

std::optional<ImageHeader> pngHeader(ByteView data) {
    constexpr size_t kFields = kPngSignatureSize + kChunkLead;
    if (!hasTextAt(data, 1, "PNG") || !hasTextAt(data, kFields - 4, "IHDR") || data.size() < kFields + kPngHeaderSize) {
        return std::nullopt;
    }
    return ImageHeader{ImageFormat::Png, static_cast<int>(bigEndianAt(data, kFields, 4)),
                       static_cast<int>(bigEndianAt(data, kFields + 4, 4))};
}

void decodePng(ByteView data, DecodedImage& image) {
    const PngParts parts(data);
    if (parts.isIndexed() && parts.palette.size() < 3) throw ImageError("damaged PNG: it has no palette");
    image.greyscale = !(parts.colourType() & PNG_COLOR_MASK_COLOR);
    image.hasAlpha = (parts.colourType() & PNG_COLOR_MASK_ALPHA) || !parts.transparency.empty();
    const Bytes file = parts.tidyFile(image.bitmap);
    PngReader reader(file);
    Bitmap& bitmap = image.bitmap;
    int rows = 0;
    if (parts.isIndexed()) {
        image.palette = parts.colours();
        image.indices.resize(bitmap.pixels.size());
        rows = reader.read(image.indices.data(), bitmap.width, true);
        applyPalette(image, rows);
    } else {
        rows = reader.read(reinterpret_cast<uint8_t*>(bitmap.pixels.data()), bitmap.width * sizeof(Pixel), false);
    }
    if (rows == 0) throw ImageError("damaged PNG: " + reader.error());
}

}  // namespace codecs

Bytes encodePng(const Bitmap& bitmap) {
    const bool opaque = opacityOf(bitmap.pixels) == Opacity::Opaque;
    Bytes samples;
    samples.reserve(bitmap.pixels.size() * 4);
    for (const Pixel pixel : bitmap.pixels) {
        for (const int shift : {16, 8, 0}) samples.push_back(pixel >> shift);
        if (!opaque) samples.push_back(alphaOf(pixel));
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = bitmap.width;
    png.height = bitmap.height;
    png.format = opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    Bytes file(size);
    if (!png_image_write_to_memory(&png, file.data(), &size, 0, samples.data(), 0, nullptr)) {
        throw ImageError(std::string("cannot make a PNG: ") + png.message);
    }
    file.resize(size);
    return file;
}

}  // namespace softkey::midp
