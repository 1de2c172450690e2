// A handset in a state.

#include "base/archive/archive.h"
#include "midp/handset/handset.h"

namespace softkey::midp {

// The archive would not find it in the unnamed namespace.
static void serialize(Archive& archive, Key& key) {
    archive.value(key, Key::Num0, Key::Clear);
}

void Handset::serialize(Archive& archive) {
    archive("name", name);
    archive("description", description);
    archive("width", screen.width, ScreenSize::kMinSide, ScreenSize::kMaxSide);
    archive("height", screen.height, ScreenSize::kMinSide, ScreenSize::kMaxSide);
    archive("touch", touch);
    archive("controlKeyCodes", controlKeyCodes);
    archive("gameKeys", gameKeys);
    archive("fontHeights", fixedFontHeights);
    const auto isPossible = [](int height) { return height >= kLowestFont && height <= kHighestFont; };
    archive.require(!fixedFontHeights || std::ranges::all_of(*fixedFontHeights, isPossible), "no font is that high");
    archive("properties", properties);
    archive("hiddenClasses", hiddenClasses);
    archive.group("quirks", [&] {
        // The names are literals, so each ends in a zero.
        for (const QuirkInfo& quirk : kQuirks) archive(quirk.name.data(), quirks.*quirk.value);
    });
}

}  // namespace softkey::midp
