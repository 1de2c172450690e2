#include <array>
#include <bit>
#include <string>

#include "midp/codecs/formats.h"

namespace softkey::midp::codecs {
namespace {

constexpr size_t kBmpInfoAt = 14;
constexpr size_t kBmpCoreInfoSize = 12;
constexpr size_t kBmpPlainInfoSize = 40;

enum class BmpCompression : uint32_t { None = 0, Rle8 = 1, Rle4 = 2, BitFields = 3 };

class BmpReader {
public:
    explicit BmpReader(ByteView data) : data_(data), infoSize_(field(kBmpInfoAt, 4)), pixelsAt_(field(10, 4)) {
        const bool core = infoSize_ == kBmpCoreInfoSize;
        width_ = static_cast<int32_t>(field(18, core ? 2 : 4));
        const auto height = static_cast<int32_t>(core ? field(20, 2) : field(22, 4));
        topDown_ = height < 0;
        height_ = static_cast<int>(std::min<int64_t>(std::abs(int64_t{height}), INT32_MAX));
        depth_ = static_cast<int>(field(core ? 24 : 28, 2));
        compression_ = core ? BmpCompression::None : static_cast<BmpCompression>(field(30, 4));
        if (!core && depth_ == 8 && compression_ == BmpCompression::None) mendPixelOffset();
    }

    ImageHeader header() const { return {ImageFormat::Bmp, width_, height_}; }

    void read(DecodedImage& image) const {
        if (pixelsAt_ >= data_.size()) throw ImageError("damaged BMP: it has no pixels");
        const bool runs = (compression_ == BmpCompression::Rle8 && depth_ == 8) ||
                          (compression_ == BmpCompression::Rle4 && depth_ == 4);
        const bool plain = compression_ == BmpCompression::None;
        if (runs || (plain && depth_ <= 8 && std::has_single_bit<unsigned>(depth_))) {
            image.palette = palette();
            image.indices.resize(image.bitmap.pixels.size());
            if (runs) {
                readRuns(image.indices);
            } else {
                readIndices(image.indices);
            }
            applyPalette(image, height_);
        } else if ((plain || compression_ == BmpCompression::BitFields) && depth_ >= 16 && depth_ <= 32 &&
                   depth_ % 8 == 0) {
            readColours(image);
        } else {
            throw ImageError("unknown kind of BMP: " + std::to_string(depth_) + " bits, compression " +
                             std::to_string(static_cast<uint32_t>(compression_)));
        }
    }

private:
    // Some tools write an offset that points into the palette. The file's size shows that the whole palette is there.
    void mendPixelOffset() {
        const size_t colours = field(46, 4) == 0 ? 256 : field(46, 4);
        const size_t paletteEnd = kBmpInfoAt + infoSize_ + 4 * colours;
        if (pixelsAt_ < paletteEnd && rowAt(height_) - pixelsAt_ + paletteEnd <= data_.size()) pixelsAt_ = paletteEnd;
    }

    uint32_t field(size_t at, int bytes) const { return littleEndianAt(data_, at, bytes); }
    size_t rowAt(int stored) const { return pixelsAt_ + (static_cast<size_t>(width_) * depth_ + 31) / 32 * 4 * stored; }
    size_t indexOf(int x, int stored) const {
        return static_cast<size_t>(topDown_ ? stored : height_ - 1 - stored) * width_ + x;
    }
    uint8_t packedIndex(size_t at, int position) const {
        const int bit = position * depth_;
        return byteAt(data_, at + bit / 8) >> (8 - depth_ - bit % 8) & ((1 << depth_) - 1);
    }

    std::vector<Pixel> palette() const {
        const size_t entrySize = infoSize_ == kBmpCoreInfoSize ? 3 : 4;
        std::vector<Pixel> colours;
        for (size_t at = kBmpInfoAt + infoSize_; at + entrySize <= pixelsAt_ && colours.size() >> depth_ == 0;
             at += entrySize) {
            colours.push_back(kOpaque | field(at, 3));
        }
        return colours;
    }

    void readIndices(Bytes& indices) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) indices[indexOf(x, y)] = packedIndex(rowAt(y), x);
        }
    }

    void readRuns(Bytes& indices) const {
        enum Escape { EndOfLine, EndOfPicture, Jump };
        int x = 0;
        int y = 0;
        const auto put = [&](uint8_t index) { indices[indexOf(x++, y)] = index; };
        for (size_t at = pixelsAt_; at + 2 <= data_.size() && y < height_; at += 2) {
            const int count = data_[at];
            const int argument = data_[at + 1];
            if (count > 0) {
                for (int i = 0; i < count && x < width_; ++i) put(packedIndex(at + 1, i % (8 / depth_)));
            } else if (argument == EndOfLine) {
                x = 0;
                ++y;
            } else if (argument == EndOfPicture) {
                return;
            } else if (argument == Jump) {
                x = std::min<int>(x + byteAt(data_, at + 2), width_);
                y += static_cast<int>(byteAt(data_, at + 3));
                at += 2;
            } else {
                for (int i = 0; i < argument && x < width_; ++i) put(packedIndex(at + 2, i));
                at += (argument * depth_ + 15) / 16 * 2;
            }
        }
    }

    // Of red, green, blue and alpha.
    std::array<uint32_t, 4> masks() const {
        constexpr size_t kMasksAt = kBmpInfoAt + kBmpPlainInfoSize;
        if (compression_ == BmpCompression::BitFields) {
            const uint32_t alpha = infoSize_ >= kBmpPlainInfoSize + 16 ? field(kMasksAt + 12, 4) : 0;
            return {field(kMasksAt, 4), field(kMasksAt + 4, 4), field(kMasksAt + 8, 4), alpha};
        }
        if (depth_ == 16) return {0x7C00, 0x03E0, 0x001F, 0};
        return {0xFF0000, 0x00FF00, 0x0000FF, 0};
    }

    void readColours(DecodedImage& image) const {
        const auto [red, green, blue, alpha] = masks();
        image.hasAlpha = alpha != 0;
        const int bytes = depth_ / 8;
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const uint32_t value = field(rowAt(y) + x * bytes, bytes);
                const auto level = [value](uint32_t mask) {
                    return mask == 0 ? 0 : static_cast<uint32_t>((uint64_t{value & mask} * 255 + mask / 2) / mask);
                };
                image.bitmap.pixels[indexOf(x, y)] =
                    argb(image.hasAlpha ? level(alpha) : 255, level(red), level(green), level(blue));
            }
        }
    }

    ByteView data_;
    size_t infoSize_;
    size_t pixelsAt_;
    int width_ = 0;
    int height_ = 0;
    int depth_ = 0;
    bool topDown_ = false;
    BmpCompression compression_ = BmpCompression::None;
};

}  // namespace

std::optional<ImageHeader> bmpHeader(ByteView data) {
    if (!hasTextAt(data, 0, "BM") || data.size() < kBmpInfoAt + kBmpCoreInfoSize) return std::nullopt;
    return BmpReader(data).header();
}

void decodeBmp(ByteView data, DecodedImage& image) {
    BmpReader(data).read(image);
}

}  // namespace softkey::midp::codecs
