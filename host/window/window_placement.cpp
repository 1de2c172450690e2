#include "host/window/window_placement.h"

#include <algorithm>
#include <utility>

#include "host/run/terminal.h"
#include "host/window/window.h"

namespace softkey::host {
namespace {

// The monitor that a remembered place was on may have been unplugged.
SDL_Rect desktopAround(const std::optional<SDL_Point>& point) {
    int chosen = 0;
    SDL_Rect bounds{0, 0, 1280, 720};
    for (int display = 0; point && display < SDL_GetNumVideoDisplays(); ++display) {
        if (SDL_GetDisplayBounds(display, &bounds) == 0 && SDL_PointInRect(&*point, &bounds)) chosen = display;
    }
    SDL_GetDisplayUsableBounds(chosen, &bounds);
    return bounds;
}

}  // namespace

void WindowPlacement::load() {
    try {
        file_.load();
    } catch (const std::runtime_error& error) {
        tell(error.what());
    }
}

void WindowPlacement::save() {
    try {
        file_.save();
    } catch (const std::runtime_error& error) {
        tell(std::string("the window's place was not saved: ") + error.what());
    }
}

SDL_Rect WindowPlacement::geometry() const {
    SDL_Rect rect{};
    SDL_GetWindowPosition(window_.handle(), &rect.x, &rect.y);
    SDL_GetWindowSize(window_.handle(), &rect.w, &rect.h);
    return rect;
}

int WindowPlacement::titleBar() const {
    int height = 0;
    SDL_GetWindowBordersSize(window_.handle(), &height, nullptr, nullptr, nullptr);
    return height;
}

bool WindowPlacement::fillsScreen() const {
    return SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
}

SDL_Point WindowPlacement::layoutSize() const {
    return file_.size(layout_).value_or(usualSize_);
}

void WindowPlacement::apply(SDL_Point size) {
    awaitsSize_ = fillsScreen();
    if (awaitsSize_) return;
    SDL_Window* const handle = window_.handle();
    const std::optional<SDL_Point>& saved = file_.centre();
    const SDL_Rect desktop = desktopAround(saved);
    const int height = desktop.h - Window::kTitleBar;
    size = {std::min(size.x, desktop.w), std::min(size.y, height)};
    const SDL_Point middle{desktop.x + desktop.w / 2, desktop.y + desktop.h / 2};
    const SDL_Point centre = saved && SDL_PointInRect(&*saved, &desktop) ? *saved : middle;
    titleBar_ = titleBar();
    const int lowest = desktop.y + desktop.h - size.y;
    SDL_SetWindowSize(handle, size.x, size.y);
    SDL_SetWindowPosition(handle, std::clamp(centre.x - size.x / 2, desktop.x, desktop.x + desktop.w - size.x),
                          std::clamp(centre.y - size.y / 2, std::min(desktop.y + titleBar_, lowest), lowest));
    SDL_ShowWindow(handle);
    constexpr Uint64 kSettlingMillis = 400;
    known_ = geometry();
    settlesAt_ = SDL_GetTicks64() + kSettlingMillis;
}

void WindowPlacement::show(const std::string& layout, SDL_Point usualSize) {
    const bool isFirst = layout_.empty();
    if (isFirst) load();
    follow();
    save();
    layout_ = layout;
    usualSize_ = usualSize;
    lentSize_.reset();
    apply(layoutSize());
    if (isFirst && file_.mode() == "maximised") SDL_MaximizeWindow(window_.handle());
    if (isFirst && file_.mode() == "full-screen") window_.setFullScreen(true);
}

void WindowPlacement::choose(std::optional<SDL_Point> size) {
    file_.setSize(layout_, size);
    window_.setFullScreen(false);
    SDL_RestoreWindow(window_.handle());
    apply(layoutSize());
}

void WindowPlacement::makeRoom(SDL_Point size) {
    // A window manager may refuse, and is not asked twice for the same.
    const SDL_Point asked = lentSize_.value_or(SDL_Point{known_.w, known_.h});
    if (layout_.empty() || fillsScreen() || (size.x <= asked.x && size.y <= asked.y)) return;
    lentSize_ = {std::max(size.x, asked.x), std::max(size.y, asked.y)};
    apply(*lentSize_);
}

void WindowPlacement::giveBackRoom() {
    if (std::exchange(lentSize_, std::nullopt)) apply(layoutSize());
}

void WindowPlacement::follow() {
    const Uint32 flags = SDL_GetWindowFlags(window_.handle());
    if (layout_.empty() || (flags & SDL_WINDOW_MINIMIZED)) return;
    file_.setMode(window_.isFullScreen() ? "full-screen" : fillsScreen() ? "maximised" : "normal");
    if (fillsScreen()) return;
    // A new window's frame is known only later, and it would otherwise creep by its title bar with each sitting.
    if (awaitsSize_ || (titleBar_ == 0 && titleBar() > 0)) return apply(lentSize_.value_or(layoutSize()));
    const SDL_Rect now = geometry();
    if (SDL_RectEquals(&now, &known_)) return;
    // The screen's size may be reported a moment before the mode, or a moment after it.
    if (now.w >= window_.room().x && now.h >= window_.room().y) return;
    // A window manager may carry out a request late, and in steps.
    if (SDL_GetTicks64() < settlesAt_) {
        known_ = now;
        return;
    }
    const SDL_Rect before = std::exchange(known_, now);
    file_.setCentre({now.x + now.w / 2, now.y + now.h / 2});
    if (lentSize_ || (now.w == before.w && now.h == before.h)) return;
    constexpr int kLeast = WindowFile::kSmallestSide;
    file_.setSize(layout_, SDL_Point{std::max(now.w, kLeast), std::max(now.h, kLeast)});
}

}  // namespace softkey::host
