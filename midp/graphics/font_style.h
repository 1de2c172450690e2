#pragma once

#include <cstdint>

namespace softkey::midp {

// What a javax.microedition.lcdui.Font stands for.
struct FontStyle {
    enum Size : uint8_t { Small, Medium, Large };

    Size size = Medium;
    bool monospace = false;
    bool bold = false;
    bool italic = false;
    bool underlined = false;

    // Reads Font's face, style and size constants, ORed together. They share no bits.
    static constexpr FontStyle fromAttributes(int bits) {
        const Size size = (bits & 8) ? Small : (bits & 16) ? Large : Medium;
        return {size, (bits & 32) != 0, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    }
};

}  // namespace softkey::midp
