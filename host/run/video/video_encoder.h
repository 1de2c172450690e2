#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/bitmap.h"

namespace softkey::host {

// Turns pictures of one size, each with its sound, into a file. Faults are std::runtime_errors that name the file.
class VideoEncoder {
public:
    static constexpr int kFramesPerSecond = 50;

    virtual ~VideoEncoder() = default;

    virtual void add(const Bitmap& picture, std::span<const int16_t> sound) = 0;
    virtual void finish() = 0;
};

// ffmpeg picks the format by the file's name. One that is `hurried` gives up some compression to keep pace with play.
std::unique_ptr<VideoEncoder> ffmpegEncoder(const std::string& path, int width, int height, bool hurried);

// One that `isSmall` keeps to 25 frames and this many bytes a second, with fewer colours and then fewer frames.
inline constexpr int kGifBytesPerSecond = 300'000;
std::unique_ptr<VideoEncoder> gifEncoder(const std::string& path, int width, int height, bool isSmall);

}  // namespace softkey::host
