#include "host/core/session/pictures.h"

#include <algorithm>
#include <cstdlib>

#include "base/os/files.h"
#include "midp/codecs/image_codec.h"
#include "midp/graphics/surface.h"

namespace softkey::host {

Bitmap sideBySide(Session& session, std::optional<int> scale) {
    std::vector<Bitmap> pictures;
    int width = 0;
    int height = 0;
    for (const auto& phone : session.phones()) {
        const midp::Surface& surface = phone->picture();
        const Bitmap& picture = pictures.emplace_back(
            scale && scale != surface.scale() ? magnified(surface.pixels(), *scale) : surface.scaledPicture());
        width += picture.width;
        height = std::max(height, picture.height);
    }
    Bitmap whole(width, height, kBlack);
    int left = 0;
    for (const Bitmap& picture : pictures) {
        for (int y = 0; y < picture.height; ++y) std::copy_n(picture.row(y), picture.width, whole.row(y) + left);
        left += picture.width;
    }
    return whole;
}

void savePicture(const std::string& path, const Bitmap& picture) {
    writeFile(path, asText(midp::encodePng(picture)));
}

Bitmap loadPicture(const std::string& path) {
    try {
        return midp::decodeImage(readFile(path, 256 << 20)).bitmap;
    } catch (const midp::ImageError& error) {
        throw FileError(path + ": " + error.what());
    }
}

double percentDiffering(const Bitmap& one, const Bitmap& other) {
    constexpr int kTolerance = 8;
    size_t differing = 0;
    for (size_t at = 0; at < one.pixels.size(); ++at) {
        differing += colourDistance(one.pixels[at], other.pixels[at]) > kTolerance;
    }
    return 100.0 * static_cast<double>(differing) / static_cast<double>(one.pixels.size());
}

}  // namespace softkey::host
