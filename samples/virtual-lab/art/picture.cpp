#include "samples/virtual-lab/art/picture.h"

// jpeglib.h needs FILE to be declared first.
#include <cstdio>
// clang-format off
#include <jpeglib.h>
// clang-format on

#include <cmath>
#include <stdexcept>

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
      pen_(context_.get()) {
    cairo_set_line_cap(pen_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen_, CAIRO_LINE_JOIN_ROUND);
}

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
    cairo_arc(pen_, 0, 0, 1, 0, kTurn);
    fillWith(gradient, from, to);
    cairo_restore(pen_);
}

void Picture::box(double x, double y, double width, double height, Colour colour, double radius) {
    const Point corners[] = {{x + width - radius, y + height - radius},
                             {x + radius, y + height - radius},
                             {x + radius, y + radius},
                             {x + width - radius, y + radius}};
    for (int i = 0; i < 4; ++i) cairo_arc(pen_, corners[i].x, corners[i].y, radius, i * kTurn / 4, (i + 1) * kTurn / 4);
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
    cairo_rotate(pen_, tilt);
    cairo_scale(pen_, radiusX, radiusY);
    cairo_arc(pen_, 0, 0, 1, 0, kTurn);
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
    trace(points);
    use(colour);
    cairo_set_line_width(pen_, thickness);
    cairo_stroke(pen_);
}

void Picture::text(Point baseline, double size, const std::string& words, Colour colour) {
    cairo_select_font_face(pen_, "WenQuanYi Micro Hei", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(pen_, size);
    cairo_move_to(pen_, baseline.x, baseline.y);
    // As an outline, so that the machine's hinting settings play no part.
    cairo_text_path(pen_, words.c_str());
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
