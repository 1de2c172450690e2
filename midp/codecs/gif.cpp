#include <gif_lib.h>

#include <memory>
#include <string>

#include "midp/codecs/formats.h"

namespace softkey::midp::codecs {
namespace {

// Reads as far as the first frame, which is all that a phone shows of an animation.
class GifReader {
public:
    explicit GifReader(ByteView data)
        : unread_(data.first(std::min(data.size(), kMaxGifBytes))),
          isCut_(data.size() > kMaxGifBytes),
          gif_(DGifOpen(this, onRead, &openError_)) {
        if (!gif_) return;
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        while (DGifGetRecordType(gif_.get(), &type) == GIF_OK && type == EXTENSION_RECORD_TYPE && readExtension()) {
        }
        atFrame_ = type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif_.get()) == GIF_OK;
    }

    // Some files leave their screen size at zero, or smaller than the frame.
    std::optional<ImageHeader> header() const {
        if (!atFrame_) return std::nullopt;
        const GifImageDesc& frame = gif_->Image;
        return ImageHeader{ImageFormat::Gif, std::max(gif_->SWidth, frame.Left + frame.Width),
                           std::max(gif_->SHeight, frame.Top + frame.Height)};
    }

    void read(DecodedImage& image) {
        const GifImageDesc& frame = gif_->Image;
        const ColorMapObject* map = frame.ColorMap ? frame.ColorMap : gif_->SColorMap;
        if (!map) throw ImageError("damaged GIF: it has no palette");
        for (int i = 0; i < map->ColorCount; ++i) {
            const GifColorType& colour = map->Colors[i];
            image.palette.push_back(argb(i == transparentIndex_ ? 0 : 255, colour.Red, colour.Green, colour.Blue));
        }
        image.indices.assign(image.bitmap.pixels.size(), std::max(transparentIndex_, 0));
        const int rows = readRows(image);
        if (isCut_ && unread_.empty()) throw ImageError("a GIF's first frame cannot take more than 1 MiB");
        if (rows == 0) throw ImageError("damaged GIF: it has no pixels");
        image.hasAlpha = transparentIndex_ >= 0 || opacityOf(image.bitmap.pixels) != Opacity::Opaque;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };
    struct Pass {
        int firstRow;
        int step;
    };

    bool readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        if (DGifGetExtension(gif_.get(), &code, &block) != GIF_OK) return false;
        GraphicsControlBlock control;
        if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
            transparentIndex_ = control.TransparentColor;
        }
        while (block) {
            if (DGifGetExtensionNext(gif_.get(), &block) != GIF_OK) return false;
        }
        return true;
    }

    int readRows(DecodedImage& image) {
        static constexpr Pass kPlain[] = {{0, 1}};
        static constexpr Pass kInterlaced[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
        const GifImageDesc frame = gif_->Image;
        int rows = 0;
        if (frame.Width == 0) return rows;
        for (const Pass& pass : frame.Interlace ? std::span<const Pass>(kInterlaced) : kPlain) {
            for (int y = pass.firstRow; y < frame.Height; y += pass.step, ++rows) {
                const size_t start = static_cast<size_t>(frame.Top + y) * image.bitmap.width + frame.Left;
                if (DGifGetLine(gif_.get(), &image.indices[start], frame.Width) != GIF_OK) return rows;
                for (size_t i = start; i < start + frame.Width; ++i) {
                    const uint8_t index = image.indices[i];
                    const Pixel beyondPalette = index == transparentIndex_ ? 0 : kBlack;
                    image.bitmap.pixels[i] = index < image.palette.size() ? image.palette[index] : beyondPalette;
                }
            }
        }
        return rows;
    }

    static int onRead(GifFileType* gif, GifByteType* to, int wanted) {
        ByteView& unread = static_cast<GifReader*>(gif->UserData)->unread_;
        const size_t count = std::min<size_t>(wanted, unread.size());
        std::copy_n(unread.begin(), count, to);
        unread = unread.subspan(count);
        return static_cast<int>(count);
    }

    ByteView unread_;
    bool isCut_;
    int openError_ = 0;
    std::unique_ptr<GifFileType, Close> gif_;
    int transparentIndex_ = NO_TRANSPARENT_COLOR;
    bool atFrame_ = false;
};

}  // namespace

std::optional<ImageHeader> gifHeader(ByteView data) {
    return hasTextAt(data, 0, "GIF") ? GifReader(data).header() : std::nullopt;
}

void decodeGif(ByteView data, DecodedImage& image) {
    GifReader(data).read(image);
}

}  // namespace softkey::midp::codecs
