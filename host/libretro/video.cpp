#include "host/libretro/video.h"

#include <algorithm>

#include "midp/media/formats/sound_rate.h"

namespace softkey::libretro {

retro_system_av_info Video::describe(host::Session& session, const Layout& layout) {
    geometry_.base_width = layout.width;
    geometry_.base_height = layout.height;
    geometry_.aspect_ratio = static_cast<float>(layout.width) / static_cast<float>(layout.height);
    // There is room for every rotation and keypad, since a greater maximum makes RetroArch restart its drivers.
    for (const int quarterTurns : {0, 1}) {
        const Layout largest(session, quarterTurns, Layout::Keypads().set());
        geometry_.max_width = std::max<unsigned>(geometry_.max_width, largest.width);
        geometry_.max_height = std::max<unsigned>(geometry_.max_height, largest.height);
    }
    return {geometry_, {kFrameRate, midp::kSoundRate}};
}

void Video::announceSize(const FrontEnd& frontEnd, host::Session& session, const Layout& layout) {
    const retro_game_geometry before = geometry_;
    if (Point{before.base_width, before.base_height} == Point{layout.width, layout.height}) return;
    const retro_system_av_info now = describe(session, layout);
    if (now.geometry.max_width > before.max_width || now.geometry.max_height > before.max_height) {
        frontEnd.ask(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &now);
    } else {
        frontEnd.ask(RETRO_ENVIRONMENT_SET_GEOMETRY, &now.geometry);
    }
}

void Video::show(const FrontEnd& frontEnd, host::Session& session, const Layout& layout, const Controls& controls) {
    using midp::Transform;
    constexpr Transform kTurns[] = {Transform::None, Transform::Rot90, Transform::Rot180, Transform::Rot270};
    constexpr Pixel kShade = 0xB0000000;
    announceSize(frontEnd, session, layout);
    if (canvas_.bounds() != Rect{0, 0, layout.width, layout.height})
        canvas_ = midp::Surface(layout.width, layout.height, kBlack);

    midp::Painter painter(canvas_);
    painter.fillRect(canvas_.bounds(), kBlack);
    for (const auto& phone : session.phones()) {
        const auto& [screen, keypad] = layout.places[phone->number() - 1];
        const Controls::Pad& pad = controls.pads[phone->number() - 1];
        const midp::Surface& picture = phone->picture();
        painter.draw(picture, picture.bounds(), kTurns[layout.quarterTurns], screen.origin());
        if (phone->isOff()) {
            painter.fillRect(screen, kShade);
            const auto* const label = phone->status() == host::PhoneStatus::Crashed ? u"Crashed" : u"Ended";
            drawLabel(painter, fonts_, screen, label, std::clamp(static_cast<int>(screen.width / 8), 8, 48), kWhite);
        }
        if (!keypad.empty())
            drawKeypad(painter, fonts_, keypad, *phone, pad.isOnKeypad ? std::optional(pad.cursor) : std::nullopt);
    }
    frontEnd.showPicture(canvas_.pixels().pixels.data(), layout.width, layout.height, layout.width * sizeof(Pixel));
}

}  // namespace softkey::libretro
