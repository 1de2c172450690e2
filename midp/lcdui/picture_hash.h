#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/bitmap.h"

namespace softkey::midp {

// Reports and baselines store these hashes, so their values must stay the same from release to release.
uint64_t hashPicture(const Bitmap& picture);
uint64_t chainHash(uint64_t earlier, uint64_t next);

// Keeps a copy of a changing picture, and its hash, for less work than making each anew. It skips the top of the
// picture as far as that is unchanged, and copies the rest while it hashes, which costs no more than hashing alone.
class PictureHasher {
public:
    using Lanes = std::array<uint64_t, 4>;

    // How many pixels from the first on are the same, or somewhat fewer. It gives them all only if all are.
    static size_t unchangedPixels(const Bitmap& before, const Bitmap& after);

    // `unchanged` is that figure, against the picture that this last hashed. If `copy` holds that one, it becomes this.
    uint64_t hash(const Bitmap& picture, size_t unchanged = 0, Bitmap* copy = nullptr);

private:
    // How the hash of the last picture stood at the start of each band of its pixels.
    std::vector<Lanes> atBands_;
};

}  // namespace softkey::midp
