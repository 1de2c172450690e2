#pragma once

#include <string>

#include "host/session/session.h"
#include "midp/graphics/bitmap.h"

namespace softkey::host {

// Every phone's picture at its render scale, left to right and top-aligned. What none of them covers is black.
midp::Bitmap sideBySide(Session& session);

// These throw FileError.
void savePicture(const std::string& path, const midp::Bitmap& picture);
midp::Bitmap loadPicture(const std::string& path);

// The percentage of pixels that differ by more than 8 in a colour channel. The pictures must be of one size.
double percentDiffering(const midp::Bitmap& one, const midp::Bitmap& other);

}  // namespace softkey::host
