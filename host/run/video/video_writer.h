#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "host/core/session/session.h"
#include "host/run/video/video_encoder.h"

namespace softkey::host {

struct VideoOptions {
    // Without one, each phone is at its render scale.
    std::optional<int> scale;
    // It is a clip that a player takes, who must not be kept waiting, and wants a GIF that is small enough to send.
    bool isLive = false;
};

// Films a session: a GIF, or through ffmpeg whatever else the file's name implies. Faults are std::runtime_errors.
class VideoWriter {
public:
    static bool needsFfmpeg(const std::string& path);

    VideoWriter(const std::string& path, Session& session, VideoOptions options = {});

    // Call it after every step.
    void follow();
    // Waits until the file is complete.
    void finish();

private:
    Session& session_;
    VideoOptions options_;
    Rect bounds_;
    Time sinceFrame_{0};
    std::vector<int16_t> sound_;
    std::unique_ptr<VideoEncoder> encoder_;
    // The last frame is encoded while the phones make the next.
    std::future<void> encoding_;
};

}  // namespace softkey::host
