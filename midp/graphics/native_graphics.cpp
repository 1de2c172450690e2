#include "midp/graphics/native_graphics.h"

#include "base/archive/pictures.h"
#include "vm/native/links.h"

namespace softkey::midp {

void NativeGraphics::serialize(Archive& archive) {
    archive("target", target);
    archive("limit", limit);
    archive("origin", origin);
    archive("clip", clip);
    archive("translation", translation);
    archive("colour", colour);
    archive("dotted", dotted);
    archive.group("font", [&] {
        archive("size", font.size, FontStyle::Small, FontStyle::Large);
        archive("monospace", font.monospace);
        archive("bold", font.bold);
        archive("italic", font.italic);
        archive("underlined", font.underlined);
        archive("height", font.height, 0, FontStyle::kMostHeight);
        archive.require(font.height == 0 || font.height >= FontStyle::kLeastHeight, "it is too low");
    });
    archive.require(target != nullptr, "it has no target");
    const auto isOfInts = [](Point point) { return std::in_range<int>(point.x) && std::in_range<int>(point.y); };
    archive.require(isOfInts(origin) && isOfInts(translation), "its origin is too far away");
}

void NativeGraphics::checkLinks(Archive& archive) {
    archive.require(limit == (limit & surface().bounds()) && clip == (clip & limit), "its clip leaves its target");
}

}  // namespace softkey::midp
