#include "host/window/window_placement.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "host/run/terminal.h"
#include "host/window/window.h"

namespace softkey::host {
namespace {

constexpr std::string_view kSizesTable = "sizes.";
constexpr int kFarthestPlace = 1 << 16;
constexpr int kSmallestWindow = 64;

std::string placementPath() {
    return configFolder() + "/window.toml";
}

SDL_Point parsePair(std::string_view text, char between, int least) {
    const size_t at = text.find(between);
    if (at == std::string_view::npos) throw UsageError(fmt::format("it is two numbers, such as 800{}600", between));
    return {static_cast<int>(parseInteger(text.substr(0, at), least, kFarthestPlace)),
            static_cast<int>(parseInteger(text.substr(at + 1), least, kFarthestPlace))};
}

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
        readSettingsFile(placementPath(), [this](const std::string& name, const std::string& value) {
            if (name == "centre") {
                centre_ = parsePair(value, ',', -kFarthestPlace);
            } else if (name == "mode") {
                if (value != "normal" && value != "maximised" && value != "full-screen")
                    throw UsageError("it may be normal, maximised or full-screen");
                mode_ = value;
            } else if (name.starts_with(kSizesTable)) {
                sizes_[name.substr(kSizesTable.size())] = parsePair(value, 'x', kSmallestWindow);
            } else {
                throw UsageError("there is no such setting");
            }
        });
    } catch (const std::runtime_error& error) {
        tell(error.what());
    }
}

void WindowPlacement::save() {
    if (changes_.empty()) return;
    try {
        GameSettings::Entries entries;
        readSettingsFile(placementPath(), [&entries](auto& name, auto& value) { entries[name] = value; });
        for (const auto& [name, value] : std::exchange(changes_, {})) {
            entries.erase(name);
            if (value) entries[name] = *value;
        }
        writeSettingsFile(placementPath(), entries);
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
    const auto found = sizes_.find(layout_);
    return found == sizes_.end() ? usualSize_ : found->second;
}

void WindowPlacement::apply(SDL_Point size) {
    awaitsSize_ = fillsScreen();
    if (awaitsSize_) return;
    SDL_Window* const handle = window_.handle();
    const SDL_Rect desktop = desktopAround(centre_);
    const int height = desktop.h - Window::kTitleBar;
    size = {std::min(size.x, desktop.w), std::min(size.y, height)};
    const SDL_Point middle{desktop.x + desktop.w / 2, desktop.y + desktop.h / 2};
    const SDL_Point centre = centre_ && SDL_PointInRect(&*centre_, &desktop) ? *centre_ : middle;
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
    if (isFirst && mode_ == "maximised") SDL_MaximizeWindow(window_.handle());
    if (isFirst && mode_ == "full-screen") window_.setFullScreen(true);
}

void WindowPlacement::choose(std::optional<SDL_Point> size) {
    sizes_.erase(layout_);
    if (size) sizes_[layout_] = *size;
    changes_[std::string(kSizesTable) + layout_] =
        size ? std::optional(fmt::format("{}x{}", size->x, size->y)) : std::nullopt;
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
    const char* const mode = window_.isFullScreen() ? "full-screen" : fillsScreen() ? "maximised" : "normal";
    if (std::exchange(mode_, mode) != mode) changes_["mode"] = mode_;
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
    centre_ = {now.x + now.w / 2, now.y + now.h / 2};
    changes_["centre"] = fmt::format("{},{}", centre_->x, centre_->y);
    if (lentSize_ || (now.w == before.w && now.h == before.h)) return;
    const SDL_Point size = sizes_[layout_] = {std::max(now.w, kSmallestWindow), std::max(now.h, kSmallestWindow)};
    changes_[std::string(kSizesTable) + layout_] = fmt::format("{}x{}", size.x, size.y);
}

}  // namespace softkey::host
