#include "host/window/phone_views.h"

#include <algorithm>
#include <cmath>

#include "midp/graphics/surface.h"

namespace softkey::host {

PhoneViews::PhoneViews(Window& window, Session& session) : window_(window), session_(session) {
    for (const auto& phone : session.phones()) views_.push_back({phone->handset().screen});
}

SDL_Point PhoneViews::naturalSize() const {
    SDL_Point size{0, 0};
    for (const View& view : views_) {
        size.x += view.size.width + 2 * margin();
        size.y = std::max(size.y, view.size.height + 2 * margin());
    }
    return size;
}

bool PhoneViews::refresh() {
    bool changed = false;
    for (const auto& phone : session_.phones()) {
        View& view = views_[phone->number() - 1];
        const uint64_t hash = phone->frames().framesHash;
        if (std::exchange(view.framesHash, hash) == hash) continue;
        const midp::Surface& surface = phone->picture();
        const midp::Bitmap& picture = surface.layer() ? *surface.layer() : surface.pixels();
        if (std::exchange(view.textureWidth, picture.width) != picture.width) {
            view.texture.reset(SDL_CreateTexture(window_.renderer(), SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height));
        }
        SDL_UpdateTexture(view.texture.get(), nullptr, picture.pixels.data(),
                          picture.width * static_cast<int>(sizeof(midp::Pixel)));
        changed = true;
    }
    return changed;
}

void PhoneViews::layOut() {
    SDL_Point output{};
    SDL_GetRendererOutputSize(window_.renderer(), &output.x, &output.y);
    const SDL_Point natural = naturalSize();
    const double zoom = std::min(1.0 * output.x / natural.x, 1.0 * output.y / natural.y);
    const auto zoomed = [zoom](int length) { return static_cast<int>(std::lround(length * zoom)); };
    int left = (output.x - zoomed(natural.x)) / 2;
    for (View& view : views_) {
        const int height = std::max(1, zoomed(view.size.height));
        view.place = {left + zoomed(margin()), (output.y - height) / 2, std::max(1, zoomed(view.size.width)), height};
        left += zoomed(view.size.width + 2 * margin());
    }
}

void PhoneViews::draw(int focusedPhone) {
    SDL_Renderer* const renderer = window_.renderer();
    layOut();
    SDL_SetRenderDrawColor(renderer, 24, 26, 32, 255);
    SDL_RenderClear(renderer);
    const SDL_Rect& focused = views_[focusedPhone - 1].place;
    const SDL_Rect outline{focused.x - margin(), focused.y - margin(), focused.w + 2 * margin(),
                           focused.h + 2 * margin()};
    SDL_SetRenderDrawColor(renderer, 255, 176, 46, 255);
    SDL_RenderFillRect(renderer, &outline);
    for (const View& view : views_) {
        const bool isWholeZoom = view.textureWidth && view.place.w % view.textureWidth == 0;
        SDL_SetTextureScaleMode(view.texture.get(), isWholeZoom ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        SDL_RenderCopy(renderer, view.texture.get(), nullptr, &view.place);
    }
    SDL_RenderPresent(renderer);
}

int PhoneViews::phoneAt(SDL_Point pixel) const {
    const auto found =
        std::ranges::find_if(views_, [&](const View& view) { return SDL_PointInRect(&pixel, &view.place); });
    return found == views_.end() ? 0 : static_cast<int>(found - views_.begin()) + 1;
}

SDL_Point PhoneViews::toScreen(int phone, SDL_Point pixel) const {
    const View& view = views_[phone - 1];
    return {std::clamp((pixel.x - view.place.x) * view.size.width / view.place.w, 0, view.size.width - 1),
            std::clamp((pixel.y - view.place.y) * view.size.height / view.place.h, 0, view.size.height - 1)};
}

}  // namespace softkey::host
