#pragma once

#include <vector>

#include "host/session/session.h"
#include "host/window/window.h"

namespace softkey::host {

// The phones' screens, side by side in a window.
class PhoneViews {
public:
    PhoneViews(Window& window, Session& session);

    SDL_Point naturalSize() const;
    // Takes in new frames, and says whether there were any.
    bool refresh();
    // With several phones, the one that has the keyboard is outlined.
    void draw(int focusedPhone);

    // The phone under a pixel of the window, or 0.
    int phoneAt(SDL_Point pixel) const;
    // The nearest point of that phone's screen.
    SDL_Point toScreen(int phone, SDL_Point pixel) const;

private:
    struct View {
        midp::ScreenSize size;
        SdlHandle<SDL_Texture> texture{nullptr, SDL_DestroyTexture};
        int textureWidth = 0;
        std::optional<uint64_t> framesHash;
        SDL_Rect place{0, 0, 1, 1};
    };

    int margin() const { return views_.size() > 1 ? 4 : 0; }
    void layOut();

    Window& window_;
    Session& session_;
    std::vector<View> views_;
};

}  // namespace softkey::host
