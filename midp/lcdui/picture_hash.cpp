#include "midp/lcdui/picture_hash.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace softkey::midp {
namespace {

// Every frame is hashed, and separate lanes let the multiplications overlap. Each takes two pixels in a round.
constexpr PictureHasher::Lanes kFirstLanes{1, 2, 3, 4};
constexpr size_t kPixelsPerRound = 2 * kFirstLanes.size();
constexpr size_t kPixelsPerBand = 256 * kPixelsPerRound;

}  // namespace

uint64_t chainHash(uint64_t earlier, uint64_t next) {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return std::rotl((earlier ^ next) * kGoldenRatio, 29) + kGoldenRatio;
}

uint64_t hashPicture(const Bitmap& picture) {
    return PictureHasher().hash(picture);
}

size_t PictureHasher::unchangedPixels(const Bitmap& before, const Bitmap& after) {
    if (before.bounds() != after.bounds()) return 0;
    const size_t count = after.pixels.size();
    for (size_t start = 0; start < count; start += kPixelsPerBand) {
        const size_t bytes = std::min(kPixelsPerBand, count - start) * sizeof(Pixel);
        if (std::memcmp(&before.pixels[start], &after.pixels[start], bytes) != 0) return start;
    }
    return count;
}

uint64_t PictureHasher::hash(const Bitmap& picture, size_t unchanged, Bitmap* copy) {
    const Pixel* const from = picture.pixels.data();
    Pixel* const to = copy ? copy->pixels.data() : nullptr;
    const size_t inRounds = picture.pixels.size() / kPixelsPerRound * kPixelsPerRound;
    // After a state is loaded, there is a picture before but nothing is known of its hash.
    if (atBands_.empty()) atBands_.push_back(kFirstLanes);
    atBands_.resize(std::min(atBands_.size(), unchanged / kPixelsPerBand + 1));
    Lanes lanes = atBands_.back();
    size_t at = (atBands_.size() - 1) * kPixelsPerBand;
    while (at < inRounds) {
        for (const size_t end = std::min(at + kPixelsPerBand, inRounds); at < end; at += kPixelsPerRound) {
            const Pixel* const round = from + at;
            const auto pair = [&](size_t lane) { return round[2 * lane] | uint64_t{round[2 * lane + 1]} << 32; };
            lanes = {chainHash(lanes[0], pair(0)), chainHash(lanes[1], pair(1)), chainHash(lanes[2], pair(2)),
                     chainHash(lanes[3], pair(3))};
            if (to) std::memcpy(to + at, round, kPixelsPerRound * sizeof(Pixel));
        }
        if (at % kPixelsPerBand == 0) atBands_.push_back({lanes[0], lanes[1], lanes[2], lanes[3]});
    }
    uint64_t hash = chainHash(chainHash(0, picture.width), picture.height);
    for (const uint64_t lane : {lanes[0], lanes[1], lanes[2], lanes[3]}) hash = chainHash(hash, lane);
    for (; at < picture.pixels.size(); ++at) {
        hash = chainHash(hash, from[at]);
        if (to) to[at] = from[at];
    }
    return hash;
}

}  // namespace softkey::midp
