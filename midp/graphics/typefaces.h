#pragma once

#include <memory>
#include <optional>

#include "midp/graphics/font_style.h"
#include "midp/graphics/painter.h"

namespace softkey::midp {

struct Glyph {
    int advance = 0;
    Coverage coverage;
};

// Glyphs from the phone's fonts, the same on every PC. Each font is opened when it is first needed.
class Typefaces {
public:
    struct Request {
        char32_t character = 0;
        FontStyle style;
        // Em sizes in pixels. Ideographs fill their em and need every pixel, so they get their own.
        int em = 0;
        int ideographEm = 0;
        bool smooth = true;
    };

    Typefaces();
    ~Typefaces();

    // Fitted to the pixel grid. Gives nothing if no font has the character.
    std::optional<Glyph> render(const Request& request);
    // The same at `scale` times the size, stretched to the width that render() gave, so that both line up.
    Coverage renderFine(const Request& request, int scale, int advance);

private:
    class Faces;
    std::unique_ptr<Faces> faces_;
};

}  // namespace softkey::midp
