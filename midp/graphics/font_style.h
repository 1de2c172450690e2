#pragma once

#include <algorithm>
#include <cstdint>

namespace softkey::midp {

// What a javax.microedition.lcdui.Font stands for.
struct FontStyle {
    enum Size : uint8_t { Small, Medium, Large };
    static constexpr int kLeastHeight = 6;
    static constexpr int kMostHeight = 96;

    Size size = Medium;
    bool monospace = false;
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    // Nokia's API can ask for a line height, which then stands in for the size. Otherwise it is 0.
    uint8_t height = 0;

    // Reads Font's face, style and size constants, ORed together. They share no bits. A height follows them.
    static constexpr FontStyle fromAttributes(int bits) {
        const Size size = (bits & 8) ? Small : (bits & 16) ? Large : Medium;
        const int height = bits >> 8 == 0 ? 0 : std::clamp(bits >> 8, kLeastHeight, kMostHeight);
        return {size, (bits & 32) != 0, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, uint8_t(height)};
    }
};

}  // namespace softkey::midp
