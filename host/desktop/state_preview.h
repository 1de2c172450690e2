#pragma once

#include <imgui.h>

#include <string>

#include "host/window/window.h"

namespace softkey::host {

// What the window shows of a state's file.
class StatePreview {
public:
    // It reads the file, which any thread may do. The picture is averaged down to about this many pixels high, since
    // a texture that is merely sampled sparkles.
    StatePreview(const std::string& path, int height);

    // When it was saved and how long the game had run, or else why it cannot be read.
    const std::string& caption() const { return caption_; }
    bool isReadable() const { return !thumbnail_.pixels.empty(); }
    // In the middle of that room.
    void drawPicture(Window& window, ImVec2 at, ImVec2 room);

private:
    std::string caption_;
    Bitmap thumbnail_;
    Texture texture_;
};

}  // namespace softkey::host
