#include "midp/lcdui/picture_hash.h"

#include <doctest/doctest.h>

#include <set>

namespace softkey::midp {
namespace {

TEST_CASE("a picture's hash depends on every pixel and on its shape") {
    std::set<uint64_t> hashes{hashPicture(Bitmap(7, 3, kBlack)), hashPicture(Bitmap(3, 7, kBlack))};
    for (size_t at = 0; at < 21; ++at) {
        Bitmap picture(7, 3, kBlack);
        picture.pixels[at] ^= 1;
        hashes.insert(hashPicture(picture));
    }
    CHECK(hashes.size() == 23);
}

TEST_CASE("hashing from the first change gives the hash of the whole picture, and a whole copy") {
    // Whole bands of pixels, then some rounds more, and then a few pixels that fill no round.
    for (const auto& [width, height] : {std::pair(64, 96), std::pair(72, 96), std::pair(71, 95)}) {
        Bitmap picture(width, height, kBlack);
        Bitmap copy = picture;
        PictureHasher hasher;
        const size_t count = picture.pixels.size();
        for (const size_t at : std::vector<size_t>{4096, count - 1, 0, 2047, 2048, 5000, count - 9, count - 1}) {
            CHECK(PictureHasher::unchangedPixels(copy, picture) == count);
            picture.pixels[at] += 1;
            const size_t unchanged = PictureHasher::unchangedPixels(copy, picture);
            CHECK(unchanged == at / 2048 * 2048);
            CHECK(hasher.hash(picture, unchanged, &copy) == hashPicture(picture));
            CHECK(copy == picture);
        }
    }
}

}  // namespace
}  // namespace softkey::midp
