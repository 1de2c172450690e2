#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

#include "base/bitmap.h"
#include "host/core/session/session.h"

namespace softkey::host {

// Every phone's picture at its render scale, left to right and top-aligned. What none of them covers is black.
// Given a scale, it brings all of them to that.
Bitmap sideBySide(Session& session, std::optional<int> scale = std::nullopt);

// These throw FileError.
void savePicture(const std::string& path, const Bitmap& picture);
Bitmap loadPicture(const std::string& path);

// The largest difference in any channel but alpha.
inline int colourDistance(Pixel one, Pixel other) {
    const auto apart = [&](int shift) {
        return std::abs(static_cast<uint8_t>(one >> shift) - static_cast<uint8_t>(other >> shift));
    };
    return std::max({apart(0), apart(8), apart(16)});
}

// The percentage of pixels that differ by more than 8 in a colour channel. The pictures must be of one size.
double percentDiffering(const Bitmap& one, const Bitmap& other);

}  // namespace softkey::host
