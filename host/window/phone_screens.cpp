#include "host/window/phone_screens.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "host/window/filters/picture_filters.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

bool fillsWindow(Scaling scaling) {
    return scaling == Scaling::Smooth || scaling == Scaling::PixelArt;
}

// A large screen at a high scale can pass the driver's limit on textures, where 0 means none.
bool fitsTexture(SDL_Renderer* renderer, const Bitmap& picture, int factor) {
    SDL_RendererInfo driver{};
    SDL_GetRendererInfo(renderer, &driver);
    const auto fits = [factor](int side, int limit) { return limit == 0 || side * factor <= limit; };
    return fits(picture.width, driver.max_texture_width) && fits(picture.height, driver.max_texture_height);
}

// Nothing if the scaling is one that the renderer does by itself.
std::optional<Bitmap> filtered(const Bitmap& picture, const Bitmap* layer, Scaling scaling, int zoom) {
    // Beyond this the slopes are smooth enough to stretch.
    constexpr int kMostUpscaling = 6;
    if (zoom < 2) return std::nullopt;
    if (scaling == Scaling::PixelArt)
        return layer ? upscalePixelArt(picture, *layer) : upscalePixelArt(picture, std::min(zoom, kMostUpscaling));
    if (scaling != Scaling::Lcd) return std::nullopt;
    Bitmap enlarged = layer && layer->width == picture.width * zoom ? *layer : magnified(picture, zoom);
    imitateLcd(enlarged, zoom);
    return enlarged;
}

}  // namespace

SDL_Point PhoneScreens::turnedSize(int phone) const {
    const midp::ScreenSize screen = session_.phone(phone).handset().screen;
    return style_.quarterTurns % 2 ? SDL_Point{screen.height, screen.width} : SDL_Point{screen.width, screen.height};
}

SDL_Point PhoneScreens::cellSize() const {
    SDL_Point cell{1, 1};
    for (int phone = 1; phone <= session_.phoneCount(); ++phone) {
        if (shows(phone)) cell = {std::max(cell.x, turnedSize(phone).x), std::max(cell.y, turnedSize(phone).y)};
    }
    return cell;
}

int PhoneScreens::margin() const {
    return shownCount() > 1 ? static_cast<int>(3 * window_.zoom() * window_.density()) : 0;
}

PhoneScreens::Grid PhoneScreens::bestGrid(SDL_Point room, bool wholeZoom) const {
    const SDL_Point cell = cellSize();
    Grid best{1, 1, -1};
    for (int rows = 1; rows <= shownCount(); ++rows) {
        const int columns = (shownCount() + rows - 1) / rows;
        const SDL_Point each{room.x / columns - 2 * margin(), room.y / rows - 2 * margin()};
        double zoom = std::max(0.0, std::min(1.0 * each.x / cell.x, 1.0 * each.y / cell.y));
        if (wholeZoom && zoom > 1) zoom = std::floor(zoom);
        if (zoom > best.zoom) best = {columns, rows, zoom};
    }
    return best;
}

SDL_Point PhoneScreens::bestSize(SDL_Point room, int mostZoom) const {
    const SDL_Point cell = cellSize();
    room.y = std::min(room.y, shownCount() <= 4 ? cell.y * mostZoom + 2 * margin() : room.y);
    const Grid grid = bestGrid(room, true);
    const double zoom = std::min<double>(grid.zoom, mostZoom);
    return {grid.columns * (static_cast<int>(cell.x * zoom) + 2 * margin()),
            grid.rows * (static_cast<int>(cell.y * zoom) + 2 * margin())};
}

bool PhoneScreens::refresh() {
    views_.resize(session_.phoneCount());
    bool changed = false;
    for (const auto& phone : session_.phones()) {
        View& view = views_[phone->number() - 1];
        const uint64_t hash = phone->frames().framesHash;
        changed |= shows(phone->number()) && std::exchange(view.framesHash, hash) != hash;
    }
    return changed;
}

void PhoneScreens::updateTexture(View& view, Phone& phone, double zoom) {
    SDL_Renderer* const renderer = window_.renderer();
    const midp::Surface& surface = phone.picture();
    const Bitmap& pixels = surface.pixels();
    const Bitmap* const layer = fitsTexture(renderer, pixels, surface.scale()) ? surface.layer() : nullptr;
    const int wholeZoom = static_cast<int>(std::ceil(zoom));
    // A layer may change while the 1x picture stays the same.
    const std::tuple source{layer ? phone.frames().framesHash : phone.frames().frameHash, style_.scaling, wholeZoom};
    if (std::exchange(view.source, source) == source) return;
    const std::optional<Bitmap> enlarged =
        fitsTexture(renderer, pixels, wholeZoom) ? filtered(pixels, layer, style_.scaling, wholeZoom) : std::nullopt;
    const Bitmap& picture = enlarged ? *enlarged : layer ? *layer : pixels;
    if (view.textureSize.x != picture.width || view.textureSize.y != picture.height) {
        view.textureSize = {picture.width, picture.height};
        view.texture.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             picture.width, picture.height));
    }
    SDL_UpdateTexture(view.texture.get(), nullptr, picture.pixels.data(),
                      picture.width * static_cast<int>(sizeof(Pixel)));
}

double PhoneScreens::zoomIn(SDL_Rect area) const {
    return bestGrid(toPixels({area.w, area.h}), !fillsWindow(style_.scaling)).zoom;
}

SDL_FRect PhoneScreens::placeOf(int phone) const {
    if (!shows(phone) || phone > std::ssize(views_)) return {};
    const SDL_Rect& place = views_[phone - 1].place;
    const float density = window_.density();
    return {place.x / density, place.y / density, place.w / density, place.h / density};
}

void PhoneScreens::draw(SDL_Rect area, int focusedPhone) {
    views_.resize(session_.phoneCount());
    const SDL_Point corner = toPixels({area.x, area.y});
    const SDL_Point room = toPixels({area.w, area.h});
    const Grid grid = bestGrid(room, !fillsWindow(style_.scaling));
    const auto zoomed = [&grid](int length) { return std::max(1, static_cast<int>(std::lround(length * grid.zoom))); };
    const SDL_Point pitch{zoomed(cellSize().x) + 2 * margin(), zoomed(cellSize().y) + 2 * margin()};
    const SDL_Point first{corner.x + (room.x - grid.columns * pitch.x) / 2,
                          corner.y + (room.y - grid.rows * pitch.y) / 2};
    for (int index = 0; index < std::ssize(views_); ++index) {
        const SDL_Point size = turnedSize(index + 1);
        SDL_Rect& place = views_[index].place;
        if (!shows(index + 1)) continue;
        const int cell = only_ ? 0 : index;
        place = {first.x + cell % grid.columns * pitch.x + (pitch.x - zoomed(size.x)) / 2,
                 first.y + cell / grid.columns * pitch.y + (pitch.y - zoomed(size.y)) / 2, zoomed(size.x),
                 zoomed(size.y)};
        if (index + 1 == focusedPhone && margin()) {
            const SDL_Rect outline{place.x - margin(), place.y - margin(), place.w + 2 * margin(),
                                   place.h + 2 * margin()};
            SDL_SetRenderDrawColor(window_.renderer(), 255, 180, 60, 255);
            SDL_RenderFillRect(window_.renderer(), &outline);
        }
        updateTexture(views_[index], session_.phone(index + 1), grid.zoom);
        drawView(views_[index], size);
    }
}

void PhoneScreens::drawView(const View& view, SDL_Point size) const {
    SDL_Renderer* const renderer = window_.renderer();
    const SDL_Rect& place = view.place;
    // SDL turns a rectangle about its centre, after placing it.
    const bool isSideways = style_.quarterTurns % 2;
    const float shift = isSideways ? static_cast<float>(place.w - place.h) / 2 : 0;
    const SDL_FRect upright{place.x + shift, place.y - shift, static_cast<float>(isSideways ? place.h : place.w),
                            static_cast<float>(isSideways ? place.w : place.h)};
    const bool isSharp = !fillsWindow(style_.scaling) && static_cast<int>(upright.w) % view.textureSize.x == 0;
    SDL_SetTextureScaleMode(view.texture.get(), isSharp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopyExF(renderer, view.texture.get(), nullptr, &upright, 90.0 * style_.quarterTurns, nullptr,
                      SDL_FLIP_NONE);

    const int zoom = place.w / size.x;
    if (style_.scaling != Scaling::LcdGrid || zoom < 2) return;
    const int gap = std::max(1, zoom / 5);
    std::vector<SDL_Rect> lines;
    for (int x = zoom - gap; x < place.w; x += zoom) lines.push_back({place.x + x, place.y, gap, place.h});
    for (int y = zoom - gap; y < place.h; y += zoom) lines.push_back({place.x, place.y + y, place.w, gap});
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, zoom == 2 ? 40 : 64);
    SDL_RenderFillRects(renderer, lines.data(), static_cast<int>(lines.size()));
}

SDL_Point PhoneScreens::toPixels(SDL_Point point) const {
    return {static_cast<int>(point.x * window_.density()), static_cast<int>(point.y * window_.density())};
}

int PhoneScreens::phoneAt(SDL_Point point) const {
    const SDL_Point pixel = toPixels(point);
    for (int phone = 1; phone <= std::ssize(views_); ++phone) {
        if (shows(phone) && SDL_PointInRect(&pixel, &views_[phone - 1].place)) return phone;
    }
    return 0;
}

SDL_Point PhoneScreens::toScreen(int phone, SDL_Point point) const {
    const SDL_Point pixel = toPixels(point);
    const SDL_Rect& place = views_[phone - 1].place;
    SDL_Point size = turnedSize(phone);
    SDL_Point at{std::clamp((pixel.x - place.x) * size.x / place.w, 0, size.x - 1),
                 std::clamp((pixel.y - place.y) * size.y / place.h, 0, size.y - 1)};
    for (int turn = 0; turn < style_.quarterTurns; ++turn) {
        at = {at.y, size.x - 1 - at.x};
        size = {size.y, size.x};
    }
    return at;
}

}  // namespace softkey::host
