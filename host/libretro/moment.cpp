#include "host/libretro/moment.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/archive/archive.h"
#include "base/byte_reader.h"
#include "base/compression.h"
#include "base/os/files.h"
#include "host/core/state/state.h"

namespace softkey::libretro {
namespace {

constexpr std::string_view kMomentMagic = "Softkey libretro";
constexpr uint32_t kMomentFormat = 1;

void serializeInput(Archive& archive, host::TimedInput& each) {
    using Kind = host::Input::Kind;
    archive("time", each.time);
    archive("phone", each.phone, 1, host::Session::kMaxPhones);
    archive("kind", each.input.kind, Kind::KeyDown, Kind::Text);
    archive("key", each.input.key, midp::Key::Num0, midp::Key::Clear);
    archive("x", each.input.x, INT16_MIN, INT16_MAX);
    archive("y", each.input.y, INT16_MIN, INT16_MAX);
    archive("text", each.input.text);
}

void serializeWay(Archive& archive, Moment& moment) {
    archive.list("inputs", moment.inputs, [&](host::TimedInput& each) { serializeInput(archive, each); });
    archive("time", moment.time);
    archive("credit", moment.credit, -std::chrono::seconds(1), Time::zero());
    archive("isPointerDown", moment.controls.isPointerDown);
    archive("touchedPhone", moment.controls.touchedPhone, 0, host::Session::kMaxPhones);
    archive.list("pads", moment.controls.pads, [&](Controls::Pad& pad) {
        archive("buttons", pad.buttons);
        archive("isOnKeypad", pad.isOnKeypad);
        archive("cursor", pad.cursor, 0, kKeypadCells - 1);
        archive("heldUntil", pad.heldUntil);
    });
}

Bytes unpackedWay(ByteView frame) {
    constexpr size_t kLargest = 1 << 20;
    try {
        return decompressed(frame, kLargest);
    } catch (const std::runtime_error& error) {
        throw StateError(fmt::format("it is damaged: its inputs cannot be read ({})", error.what()));
    }
}

}  // namespace

size_t writeMoment(const Moment& moment, std::span<uint8_t> room) {
    Moment copy = moment;
    const Bytes way = compressed(Archive::save([&copy](Archive& archive) { serializeWay(archive, copy); }));
    Bytes head(kMomentMagic.begin(), kMomentMagic.end());
    for (const size_t number : {size_t{kMomentFormat}, moment.keyframe.size(), way.size()})
        appendLittleEndian(head, number, sizeof(uint32_t));

    const size_t size = head.size() + moment.keyframe.size() + way.size();
    if (size > room.size()) return size;
    uint8_t* next = room.data();
    for (const ByteView part : {ByteView(head), moment.keyframe, ByteView(way)})
        next = std::copy_n(part.data(), part.size(), next);
    return size;
}

Moment readMoment(ByteView bytes) {
    if (host::looksLikeState(bytes)) return {bytes};
    if (!asText(bytes).starts_with(kMomentMagic)) throw StateError("it is not a Softkey state");
    LenientLittleEndianReader reader(bytes, kMomentMagic.size());
    if (const uint32_t format = reader.u32(); format > kMomentFormat)
        throw StateError(fmt::format("it is from a later release (format {}); this reads {}", format, kMomentFormat));
    const uint32_t keyframeSize = reader.u32();
    const uint32_t waySize = reader.u32();
    Moment moment{reader.take(keyframeSize)};
    const ByteView way = reader.take(waySize);
    if (reader.overran()) throw StateError("it is damaged: it is cut short");
    Archive::load(unpackedWay(way), [&moment](Archive& archive) { serializeWay(archive, moment); });
    return moment;
}

}  // namespace softkey::libretro
