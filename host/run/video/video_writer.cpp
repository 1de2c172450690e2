#include "host/run/video/video_writer.h"

#include <algorithm>
#include <utility>

#include "base/os/files.h"
#include "host/core/session/pictures.h"

namespace softkey::host {
namespace {

Bitmap cropped(const Bitmap& picture, Rect bounds) {
    Bitmap result(static_cast<int>(bounds.width), static_cast<int>(bounds.height), kBlack);
    for (int y = 0; y < std::min(picture.height, result.height); ++y)
        std::copy_n(picture.row(y), std::min(picture.width, result.width), result.row(y));
    return result;
}

}  // namespace

bool VideoWriter::needsFfmpeg(const std::string& path) {
    return !hasExtension(path, ".gif");
}

VideoWriter::VideoWriter(const std::string& path, Session& session, VideoOptions options)
    : session_(session), options_(options) {
    const Bitmap picture = sideBySide(session_, options_.scale);
    bounds_ = picture.bounds();
    encoder_ = (needsFfmpeg(path) ? ffmpegEncoder : gifEncoder)(path, picture.width, picture.height, options_.isLive);
}

void VideoWriter::follow() {
    sound_.insert(sound_.end(), session_.sound().begin(), session_.sound().end());
    sinceFrame_ += Session::kStep;
    if (sinceFrame_ * VideoEncoder::kFramesPerSecond < std::chrono::seconds(1)) return;
    sinceFrame_ = Time(0);
    Bitmap picture = sideBySide(session_, options_.scale);
    // A phone may join, or a state bring other screens, after the video's size has been fixed.
    if (picture.bounds() != bounds_) picture = cropped(picture, bounds_);
    if (encoding_.valid()) encoding_.get();
    encoding_ = std::async(std::launch::async, [this, picture = std::move(picture), sound = std::exchange(sound_, {})] {
        encoder_->add(picture, sound);
    });
}

void VideoWriter::finish() {
    if (encoding_.valid()) encoding_.get();
    encoder_->finish();
}

}  // namespace softkey::host
