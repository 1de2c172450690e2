#include <csetjmp>
#include <cstdio>
#include <string>

#include "midp/codecs/formats.h"

// It needs <cstdio> first.
#include <jpeglib.h>

namespace softkey::midp::codecs {
namespace {

// Each scan of a progressive file costs a pass over the picture, however few bytes it has. Encoders write about ten.
constexpr int kMaxJpegScans = 100;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.output_message = [](j_common_ptr) {};
        errors_.error_exit = [](j_common_ptr jpeg) {
            char message[JMSG_LENGTH_MAX];
            jpeg->err->format_message(jpeg, message);
            static_cast<JpegReader*>(jpeg->client_data)->fail(message);
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            auto& reader = *static_cast<JpegReader*>(jpeg->client_data);
            if (reader.jpeg_.input_scan_number > kMaxJpegScans) reader.fail("too many scans");
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    void read(ByteView data, DecodedImage& image) {
        if (setjmp(escape_) == 0) readOrJump(data, image);
        if (jpeg_.output_scanline == 0) throw ImageError("damaged JPEG: " + error_);
    }

private:
    void readOrJump(ByteView data, DecodedImage& image) {
        jpeg_create_decompress(&jpeg_);
        jpeg_.progress = &progress_;
        jpeg_mem_src(&jpeg_, data.data(), data.size());
        jpeg_read_header(&jpeg_, TRUE);
        Bitmap& bitmap = image.bitmap;
        if (Rect{0, 0, jpeg_.image_width, jpeg_.image_height} != bitmap.bounds()) fail("it states two sizes");
        image.greyscale = jpeg_.jpeg_color_space == JCS_GRAYSCALE;
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!inks) jpeg_.out_color_space = JCS_EXT_BGRA;
        jpeg_start_decompress(&jpeg_);
        for (int y = 0; y < bitmap.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(bitmap.row(y));
            jpeg_read_scanlines(&jpeg_, &row, 1);
            if (inks) convertInks({bitmap.row(y), static_cast<size_t>(bitmap.width)});
        }
    }

    // Adobe's programs store CMYK inverted, so that 255 is no ink.
    void convertInks(std::span<Pixel> row) const {
        for (Pixel& pixel : row) {
            const uint32_t light = jpeg_.saw_Adobe_marker ? pixel : ~pixel;
            const auto channel = [light](int shift) { return ((light >> shift & 0xFF) * (light >> 24) + 127) / 255; };
            pixel = argb(255, channel(0), channel(8), channel(16));
        }
    }

    [[noreturn]] void fail(const char* message) {
        error_ = message;
        std::longjmp(escape_, 1);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
    std::string error_;
};

bool startsJpegFrame(uint32_t marker) {
    return (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

}  // namespace

std::optional<ImageHeader> jpegHeader(ByteView data) {
    if (bigEndianAt(data, 0, 2) != 0xFFD8) return std::nullopt;
    for (size_t at = 2; at + 9 <= data.size();) {
        const uint32_t marker = data[at + 1];
        if (data[at] != 0xFF || marker == 0xFF || marker <= 1 || (marker >= 0xD0 && marker <= 0xD9)) {
            ++at;
        } else if (startsJpegFrame(marker)) {
            return ImageHeader{ImageFormat::Jpeg, static_cast<int>(bigEndianAt(data, at + 7, 2)),
                               static_cast<int>(bigEndianAt(data, at + 5, 2))};
        } else {
            at += 2 + bigEndianAt(data, at + 2, 2);
        }
    }
    return std::nullopt;
}

void decodeJpeg(ByteView data, DecodedImage& image) {
    JpegReader().read(data, image);
}

}  // namespace softkey::midp::codecs
