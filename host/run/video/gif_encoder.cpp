#include <gif_lib.h>

#include <bit>
#include <cerrno>
#include <fstream>
#include <utility>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "host/core/session/pictures.h"
#include "host/run/video/palette.h"
#include "host/run/video/video_encoder.h"

namespace softkey::host {
namespace {

// GIF counts time in hundredths of a second.
constexpr int kGifTicksPerFrame = 100 / VideoEncoder::kFramesPerSecond;
constexpr int kShortestGifDelay = 4;
constexpr int kLongestGifDelay = 60'000;

// A frame holds only what has changed, in a palette of its own and without dither, which would not compress. While a
// small file is over its allowance frames are skipped, and the tolerance for wrong colours grows so that fewer need be.
class GifEncoder final : public VideoEncoder {
public:
    GifEncoder(std::string path, int width, int height, bool isSmall)
        : path_(std::move(path)), isSmall_(isSmall), file_(toPath(path_), std::ios::binary), shown_(width, height) {
        if (!file_) throwFileError(path_, "write", {errno, std::generic_category()});
        const auto hold = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<GifEncoder*>(gif->UserData)->held_.append(reinterpret_cast<const char*>(bytes), count);
            return count;
        };
        gif_.reset(EGifOpen(this, hold, nullptr));
        if (!gif_) throw std::bad_alloc();
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, nullptr));
        constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
        constexpr GifByteType kForEver[] = {1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), kLoopExtension.size(), kLoopExtension.data()));
        check(EGifPutExtensionBlock(gif_.get(), sizeof kForEver, kForEver));
        check(EGifPutExtensionTrailer(gif_.get()));
        flush();
    }

    void add(const Bitmap& picture, std::span<const int16_t> /*sound*/) override {
        allowance_ = std::min(allowance_ + kGifBytesPerSecond / kFramesPerSecond, kMostSaved);
        const bool isDue = held_.empty() || ((!isSmall_ || delay_ >= kShortestGifDelay) && picture != taken_);
        wasDelayed_ |= isDue && allowance_ < 0 && delay_ > kShortestGifDelay;
        if ((isDue && allowance_ >= 0) || delay_ >= kLongestGifDelay) take(picture);
        delay_ += kGifTicksPerFrame;
    }

    void finish() override {
        // A GIF must have a frame.
        if (held_.empty()) add(Bitmap(shown_.width, shown_.height, kBlack), {});
        gif_.reset();
        flush();
    }

private:
    static constexpr int64_t kMostSaved = kGifBytesPerSecond;
    static constexpr int kMostTolerance = 20;
    // The error that is left alone where the game's picture has not changed.
    static constexpr int kStillTolerance = 6;

    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    void check(int result) const {
        if (result != GIF_OK) throw FileError(path_ + ": the GIF cannot be made: " + GifErrorString(gif_->Error));
    }

    // A frame is held back until its delay is known.
    void flush() {
        constexpr size_t kDelayOffset = 4;
        if (delay_ > 0) {
            held_[kDelayOffset] = static_cast<char>(delay_);
            held_[kDelayOffset + 1] = static_cast<char>(delay_ >> 8);
        }
        if (!(file_ << held_ << std::flush)) throwFileError(path_, "write", {errno, std::generic_category()});
        held_.clear();
        delay_ = 0;
    }

    bool looksRight(size_t at, Pixel wanted) const {
        if (taken_.pixels.empty()) return false;
        const int tolerance = wanted == taken_.pixels[at] ? kStillTolerance : 0;
        return colourDistance(shown_.pixels[at], wanted) <= std::max(tolerance, tolerance_);
    }

    void take(const Bitmap& picture) {
        flush();
        if (std::exchange(wasDelayed_, false)) tolerance_ = std::min(tolerance_ + 4, kMostTolerance);
        if (allowance_ > kMostSaved / 2) tolerance_ = std::max(tolerance_ - 2, 0);
        Point low{picture.width, picture.height};
        Point high;
        int64_t changed = 0;
        for (Coordinate y = 0; y < picture.height; ++y) {
            for (Coordinate x = 0; x < picture.width; ++x) {
                if (looksRight(y * picture.width + x, picture.at(x, y))) continue;
                low = {std::min(low.x, x), std::min(low.y, y)};
                high = {std::max(high.x, x + 1), y + 1};
                ++changed;
            }
        }
        const Rect area = changed ? Rect{low.x, low.y, high.x - low.x, high.y - low.y} : Rect{0, 0, 1, 1};
        // Scattered holes would break up the patterns of a picture that scrolls.
        writeFrame(picture, area, 2 * changed < area.area());
        taken_ = picture;
        if (isSmall_) allowance_ -= std::ssize(held_);
    }

    void writeFrame(const Bitmap& picture, const Rect& area, bool hasHoles) {
        std::vector<Pixel> painted;
        for (Coordinate y = area.y; y < area.bottom(); ++y) {
            for (Coordinate x = area.x; x < area.right(); ++x) {
                if (!hasHoles || !looksRight(y * picture.width + x, picture.at(x, y)))
                    painted.push_back(picture.at(x, y) | kOpaque);
            }
        }
        const Palette palette(painted, tolerance_ < kMostTolerance / 2 ? 255 : 127);
        const std::vector<Pixel>& colours = palette.colours();
        const auto hole = static_cast<GifPixelType>(colours.size());
        beginFrame(colours, area);
        std::vector<GifPixelType> line(area.width);
        for (Coordinate y = area.y; y < area.bottom(); ++y) {
            GifPixelType index = hole;
            for (Coordinate x = area.x; x < area.right(); ++x) {
                const Pixel wanted = picture.at(x, y) | kOpaque;
                // Runs of one index compress best.
                if (index == hole || colourDistance(colours[index], wanted) > tolerance_)
                    index = hasHoles && looksRight(y * picture.width + x, wanted) ? hole : palette.indexOf(wanted);
                if (index != hole) shown_.at(x, y) = colours[index];
                line[x - area.x] = index;
            }
            check(EGifPutLine(gif_.get(), line.data(), static_cast<int>(line.size())));
        }
    }

    // The index after the last colour is transparent.
    void beginFrame(const std::vector<Pixel>& colours, const Rect& area) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, 0, static_cast<int>(colours.size())};
        GifByteType extension[4];
        const auto length = static_cast<int>(EGifGCBToExtension(&control, extension));
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, length, extension));
        std::vector<GifColorType> table(std::bit_ceil(std::max<size_t>(2, colours.size() + 1)));
        std::ranges::transform(colours, table.begin(), [](Pixel colour) {
            return GifColorType{GifByteType(colour >> 16), GifByteType(colour >> 8), GifByteType(colour)};
        });
        const ColorMapObject map{static_cast<int>(table.size()), std::countr_zero(table.size()), false, table.data()};
        check(EGifPutImageDesc(gif_.get(), area.x, area.y, area.width, area.height, false, &map));
    }

    std::string path_;
    bool isSmall_;
    std::ofstream file_;
    std::string held_;
    std::unique_ptr<GifFileType, Closer> gif_;
    // The picture that the last frame was made from, and what a viewer shows after it.
    Bitmap taken_;
    Bitmap shown_;
    int delay_ = 0;
    int64_t allowance_ = kMostSaved;
    bool wasDelayed_ = false;
    int tolerance_ = 0;
};

}  // namespace

std::unique_ptr<VideoEncoder> gifEncoder(const std::string& path, int width, int height, bool isSmall) {
    return std::make_unique<GifEncoder>(path, width, height, isSmall);
}

}  // namespace softkey::host
