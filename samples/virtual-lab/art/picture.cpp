#include "samples/virtual-lab/art/picture.h"

// jpeglib.h needs FILE to be declared first.
#include <cstdio>
// clang-format off
#include <jpeglib.h>
// clang-format on

#include <freetype/ftoutln.h>

#include <cmath>
#include <stdexcept>

#include "base/text.h"
#include "midp/graphics/font_face.h"

namespace lab {
namespace {

double channel(Colour colour, int shift) {
    return (colour.rgb >> shift & 0xff) / 255.0;
}

}  // namespace

Colour Colour::shaded(double amount) const {
    uint32_t mixed = 0;
    for (const int shift : {0, 8, 16}) {
        mixed |= std::lround(255 * std::lerp(channel(*this, shift), amount > 0 ? 1.0 : 0.0, std::abs(amount))) << shift;
    }
    return {mixed, opacity};
}

Picture::Picture(int width, int height)
    : surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy),
      context_(cairo_create(surface_.get()), cairo_destroy),
      pen_(context_.get()) {}

int Picture::width() const {
    return cairo_image_surface_get_width(surface_.get());
}

int Picture::height() const {
    return cairo_image_surface_get_height(surface_.get());
}

void Picture::focus(int x, int y, int width, int height) {
    cairo_identity_matrix(pen_);
    cairo_reset_clip(pen_);
    cairo_translate(pen_, x, y);
    cairo_rectangle(pen_, 0, 0, width, height);
    cairo_clip(pen_);
}

void Picture::mirrorAbout(double x) {
    cairo_translate(pen_, 2 * x, 0);
    cairo_scale(pen_, -1, 1);
}

void Picture::use(Colour colour) {
    cairo_set_source_rgba(pen_, channel(colour, 16), channel(colour, 8), channel(colour, 0), colour.opacity);
}

void Picture::trace(const std::vector<Point>& points) {
    for (const Point point : points) cairo_line_to(pen_, point.x, point.y);
}

// Goes clockwise round a rectangle, `radius` away from it.
void Picture::traceRounded(Point topLeft, Point bottomRight, double radius) {
    // A Bézier curve with handles of this length is the nearest to a quarter of a circle.
    const double handle = radius * 4 * (std::sqrt(2.0) - 1) / 3;
    Point from{1, 0};
    cairo_new_sub_path(pen_);
    for (const Point corner : {bottomRight, {topLeft.x, bottomRight.y}, topLeft, {bottomRight.x, topLeft.y}}) {
        const Point to{-from.y, from.x};
        const Point start{corner.x + radius * from.x, corner.y + radius * from.y};
        const Point end{corner.x + radius * to.x, corner.y + radius * to.y};
        cairo_line_to(pen_, start.x, start.y);
        cairo_curve_to(pen_, start.x + handle * to.x, start.y + handle * to.y, end.x + handle * from.x,
                       end.y + handle * from.y, end.x, end.y);
        from = to;
    }
}

void Picture::fillWith(cairo_pattern_t* gradient, Colour from, Colour to) {
    for (const auto& [place, colour] : {std::pair{0, from}, std::pair{1, to}}) {
        cairo_pattern_add_color_stop_rgba(gradient, place, channel(colour, 16), channel(colour, 8), channel(colour, 0),
                                          colour.opacity);
    }
    cairo_set_source(pen_, gradient);
    cairo_fill(pen_);
    cairo_pattern_destroy(gradient);
}

void Picture::fillRound(Point centre, double radiusX, double radiusY, cairo_pattern_t* gradient, Colour from,
                        Colour to) {
    cairo_save(pen_);
    cairo_translate(pen_, centre.x, centre.y);
    cairo_scale(pen_, radiusX, radiusY);
    traceRounded({0, 0}, {0, 0}, 1);
    fillWith(gradient, from, to);
    cairo_restore(pen_);
}

void Picture::box(double x, double y, double width, double height, Colour colour, double radius) {
    traceRounded({x + radius, y + radius}, {x + width - radius, y + height - radius}, radius);
    use(colour);
    cairo_fill(pen_);
}

void Picture::fade(double x, double y, double width, double height, Colour top, Colour bottom) {
    cairo_rectangle(pen_, x, y, width, height);
    fillWith(cairo_pattern_create_linear(0, y, 0, y + height), top, bottom);
}

void Picture::oval(Point centre, double radiusX, double radiusY, Colour colour, double tilt) {
    cairo_save(pen_);
    cairo_translate(pen_, centre.x, centre.y);
    const cairo_matrix_t turn{strict::cos(tilt), strict::sin(tilt), -strict::sin(tilt), strict::cos(tilt), 0, 0};
    cairo_transform(pen_, &turn);
    cairo_scale(pen_, radiusX, radiusY);
    traceRounded({0, 0}, {0, 0}, 1);
    use(colour);
    cairo_fill(pen_);
    cairo_restore(pen_);
}

void Picture::ball(Point centre, double radiusX, double radiusY, Colour colour) {
    fillRound(centre, radiusX, radiusY, cairo_pattern_create_radial(-0.3, -0.4, 0.1, 0, 0, 1.1), colour.shaded(0.15),
              colour.shaded(-0.2));
}

void Picture::glow(Point centre, double radiusX, double radiusY, Colour colour) {
    fillRound(centre, radiusX, radiusY, cairo_pattern_create_radial(0, 0, 0.4, 0, 0, 1), colour, {colour.rgb, 0});
}

void Picture::polygon(const std::vector<Point>& corners, Colour colour) {
    trace(corners);
    use(colour);
    cairo_fill(pen_);
}

void Picture::line(const std::vector<Point>& points, double thickness, Colour colour) {
    for (size_t end = 1; end < points.size(); ++end) {
        const Point from = points[end - 1];
        const Point step{points[end].x - from.x, points[end].y - from.y};
        const double length = lengthOf(step.x, step.y);
        const Point along = length > 0 ? Point{step.x / length, step.y / length} : Point{1, 0};
        const cairo_matrix_t place{along.x, along.y, -along.y, along.x, from.x, from.y};
        cairo_save(pen_);
        cairo_transform(pen_, &place);
        traceRounded({0, 0}, {length, 0}, thickness / 2);
        cairo_restore(pen_);
    }
    use(colour);
    cairo_fill(pen_);
}

void Picture::text(Point baseline, double size, const std::string& words, Colour colour) {
    static constexpr FT_Outline_Funcs kTracer{
        [](const FT_Vector* to, void* pen) {
            cairo_move_to(static_cast<cairo_t*>(pen), to->x, to->y);
            return 0;
        },
        [](const FT_Vector* to, void* pen) {
            cairo_line_to(static_cast<cairo_t*>(pen), to->x, to->y);
            return 0;
        },
        [](const FT_Vector* handle, const FT_Vector* to, void* pen) {
            Point from{};
            cairo_get_current_point(static_cast<cairo_t*>(pen), &from.x, &from.y);
            cairo_curve_to(static_cast<cairo_t*>(pen), (from.x + 2.0 * handle->x) / 3, (from.y + 2.0 * handle->y) / 3,
                           (to->x + 2.0 * handle->x) / 3, (to->y + 2.0 * handle->y) / 3, to->x, to->y);
            return 0;
        },
        // TrueType has no cubic curves.
        nullptr, 0, 0};
    using softkey::midp::FontFace;
    FontFace font(softkey::midp::FontFile::Cjk);
    cairo_save(pen_);
    cairo_translate(pen_, baseline.x, baseline.y);
    // FreeType counts in 64ths of a pixel, and upwards.
    cairo_scale(pen_, 1.0 / 64, -1.0 / 64);
    for (const char16_t character : softkey::toUtf16(words)) {
        FT_GlyphSlot glyph = font.load(character, static_cast<int>(size), FontFace::Hinting::None);
        if (!glyph) throw std::runtime_error("cannot draw " + words);
        FT_Outline_Decompose(&glyph->outline, &kTracer, pen_);
        cairo_translate(pen_, std::round(glyph->advance.x / 64.0) * 64, 0);
    }
    cairo_restore(pen_);
    use(colour);
    cairo_fill(pen_);
}

void Picture::savePng(const std::string& path) const {
    if (cairo_surface_write_to_png(surface_.get(), path.c_str()) != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error("cannot write " + path);
    }
}

void Picture::saveJpeg(const std::string& path, int left, int top, int side) const {
    FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) throw std::runtime_error("cannot write " + path);
    cairo_surface_flush(surface_.get());
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = side;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 90, TRUE);
    jpeg.optimize_coding = TRUE;
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = top; y < top + side; ++y) {
        JSAMPROW row = cairo_image_surface_get_data(surface_.get()) +
                       y * cairo_image_surface_get_stride(surface_.get()) + 4 * left;
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::fclose(file);
}

}  // namespace lab
