#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "host/core/session/session.h"
#include "host/window/window.h"

namespace softkey::host {

enum class Scaling { Integer, Smooth, LcdGrid, Lcd, PixelArt };

// The phones' screens in a part of the window: side by side, or in rows where that shows them larger.
class PhoneScreens {
public:
    struct Style {
        Scaling scaling = Scaling::Integer;
        // Clockwise.
        int quarterTurns = 0;
    };

    PhoneScreens(Window& window, Session& session) : window_(window), session_(session) {}

    void setStyle(Style style) { style_ = style; }
    // Leaves the other phones out. 0 stands for all again.
    void showOnly(int phone) { only_ = phone; }
    // The size that shows every screen at the largest whole zoom, up to `mostZoom`, that fits the room.
    SDL_Point bestSize(SDL_Point room, int mostZoom) const;
    // Says whether there are new frames to draw.
    bool refresh();
    // Call it when the phones have been replaced, as their screens may now have other sizes.
    void forgetFrames() { views_.clear(); }
    // With several phones, the one that has the keyboard is outlined.
    void draw(SDL_Rect area, int focusedPhone);

    // How many pixels of the window one of a phone's takes, in this area.
    double zoomIn(SDL_Rect area) const;
    // Where a phone was last drawn, in the window's units. It is empty for one that is not shown.
    SDL_FRect placeOf(int phone) const;
    bool shows(int phone) const { return only_ == 0 || only_ == phone; }
    // Of the largest screen, as it appears after turning.
    SDL_Point cellSize() const;
    int shownCount() const { return only_ ? 1 : session_.phoneCount(); }

    // The phone under a point of the window, or 0.
    int phoneAt(SDL_Point point) const;
    // The nearest point of that phone's screen.
    SDL_Point toScreen(int phone, SDL_Point point) const;

private:
    struct View {
        Texture texture;
        SDL_Point textureSize{};
        std::optional<uint64_t> framesHash;
        // What the texture was made from: a hash of the picture, the scaling and the whole zoom.
        std::optional<std::tuple<uint64_t, Scaling, int>> source;
        // In pixels, as it appears after turning.
        SDL_Rect place{0, 0, 1, 1};
    };
    struct Grid {
        int columns;
        int rows;
        double zoom;
    };

    SDL_Point turnedSize(int phone) const;
    int margin() const;
    Grid bestGrid(SDL_Point room, bool wholeZoom) const;
    void updateTexture(View& view, Phone& phone, double zoom);
    void drawView(const View& view, SDL_Point size) const;
    SDL_Point toPixels(SDL_Point point) const;

    Window& window_;
    Session& session_;
    Style style_;
    int only_ = 0;
    std::vector<View> views_;
};

}  // namespace softkey::host
