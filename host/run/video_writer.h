#pragma once

#include <string>
#include <vector>

#include "base/os/process.h"
#include "host/core/session/session.h"

namespace softkey::host {

// Pipes a session's pictures and sound to ffmpeg, which picks the format by the file's name. The two travel as one
// uncompressed AVI stream, since with two pipes each program could wait on the other. Faults are UsageErrors.
class VideoWriter {
public:
    static constexpr int kFramesPerSecond = 50;

    VideoWriter(std::string path, Session& session);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    // Call it after every step.
    void follow();
    // Waits for ffmpeg to complete the file.
    void finish();

private:
    void send(std::string_view bytes);

    std::string path_;
    Session& session_;
    ChildProcess encoder_;
    Rect bounds_;
    Time sinceFrame_{0};
    std::vector<int16_t> sound_;
};

}  // namespace softkey::host
