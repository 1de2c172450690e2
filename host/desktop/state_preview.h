#pragma once

#include <imgui.h>

#include <string>

#include "host/window/window.h"

namespace softkey::host {

// What the window shows of a state's file.
class StatePreview {
public:
    // The picture will be drawn no larger than `room`.
    StatePreview(Window& window, const std::string& path, ImVec2 room);

    // When it was saved and how long the game had run, or else why it cannot be read.
    const std::string& caption() const { return caption_; }
    bool isReadable() const { return picture_ != nullptr; }
    // In the middle of that room.
    void drawPicture(ImVec2 at) const;

private:
    ImVec2 room_;
    std::string caption_;
    Texture picture_;
    ImVec2 size_;
};

}  // namespace softkey::host
