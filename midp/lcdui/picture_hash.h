#pragma once

#include <cstdint>

#include "base/bitmap.h"

namespace softkey::midp {

// Reports and baselines store these hashes, so their values must stay the same from release to release.
uint64_t hashPicture(const Bitmap& picture);
uint64_t chainHash(uint64_t earlier, uint64_t next);

}  // namespace softkey::midp
