#include "gfx3d/opengl/device.h"

#include <fmt/core.h>

namespace softkey::gfx3d {
namespace {

constexpr size_t kMaxFramebuffers = 8;
// Beyond this, only the framebuffers of the last job's two layers are kept.
constexpr int64_t kMaxFramebufferPixels = 32 << 20;
constexpr int64_t kMaxSupersampledPixels = 20 << 20;

bool paintsOver(const Command& command, const Rect& area) {
    const auto* clear = std::get_if<ClearCommand>(&command);
    return clear && clear->color && clear->scissor.contains(area);
}

bool hasRoomToSupersample(const Rect& area, int scale) {
    GLint longestSide = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longestSide);
    const Rect doubled = area * (2 * scale);
    return std::max(doubled.width, doubled.height) <= longestSide && doubled.area() <= kMaxSupersampledPixels;
}

// OpenGL may hold several, and gives one for each call.
GLenum takeError() {
    constexpr int kMostErrors = 8;
    const GLenum first = glGetError();
    for (int more = 0; first != GL_NO_ERROR && more < kMostErrors && glGetError() != GL_NO_ERROR;) ++more;
    return first;
}

}  // namespace

Device::Framebuffer::Framebuffer(int width, int height, int scale) : shape{width, height, scale} {
    glGenTextures(1, &color_);
    glBindTexture(GL_TEXTURE_2D, color_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width * scale, height * scale, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glGenRenderbuffers(1, &depth_);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width * scale, height * scale);
    glGenFramebuffers(1, &name_);
    bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
}

Device::Framebuffer::~Framebuffer() {
    glDeleteFramebuffers(1, &name_);
    glDeleteRenderbuffers(1, &depth_);
    glDeleteTextures(1, &color_);
}

void Device::Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, name_);
}

void Device::Framebuffer::write(const Bitmap& from, Point origin, const Rect& part) const {
    glBindTexture(GL_TEXTURE_2D, color_);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, from.width);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    from.row(origin.y + part.y) + origin.x + part.x);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Device::Framebuffer::read(Bitmap& to, Point origin, const Rect& part) {
    glPixelStorei(GL_PACK_ROW_LENGTH, to.width);
    glReadPixels(part.x, part.y, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE,
                 to.row(origin.y + part.y) + origin.x + part.x);
}

void Device::Framebuffer::resample(const Framebuffer& to, const Rect& part) const {
    const Rect source = part * shape[2];
    const Rect target = part * to.shape[2];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, name_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.name_);
    glScissor(target.x, target.y, target.width, target.height);
    glColorMask(true, true, true, true);
    // With these filters, a pixel that nothing is drawn on comes back as it was.
    glBlitFramebuffer(source.x, source.y, source.right(), source.bottom(), target.x, target.y, target.right(),
                      target.bottom(), GL_COLOR_BUFFER_BIT, to.shape[2] < shape[2] ? GL_LINEAR : GL_NEAREST);
    to.bind();
}

Device::Framebuffer& Device::framebufferFor(const Rect& area, int scale) {
    const std::array<int, 3> shape{static_cast<int>(area.width), static_cast<int>(area.height), scale};
    const auto found = std::ranges::find(framebuffers_, shape, &Framebuffer::shape);
    if (found != framebuffers_.end()) {
        framebuffers_.splice(framebuffers_.begin(), framebuffers_, found);
        framebuffers_.front().bind();
        return framebuffers_.front();
    }
    int64_t pixels = (area * scale).area();
    size_t kept = 0;
    framebuffers_.remove_if([&](const Framebuffer& each) {
        const auto [width, height, factor] = each.shape;
        pixels += (Rect{0, 0, width, height} * factor).area();
        return ++kept > 1 && (kept == kMaxFramebuffers || pixels > kMaxFramebufferPixels);
    });
    framebuffers_.emplace_front(area.width, area.height, scale);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return framebuffers_.front();
    framebuffers_.pop_front();
    takeError();
    throw GpuError(
        fmt::format("OpenGL cannot draw a {}x{} picture at render scale {}", area.width, area.height, scale));
}

// Antialiasing is by supersampling, since GLES cannot copy the game's 2D into a multisampled buffer. It also smooths
// the edges of cut-out textures.
void Device::drawLayer(const Gpu::Job& job, const Gpu::Layer& layer, uint64_t ticket) {
    const Rect touched = touchedBy(job.pending);
    const Point origin = job.area.origin() * layer.scale;
    const bool supersamples = layer.enhancements.antialiases && hasRoomToSupersample(job.area, layer.scale);
    const int scale = supersamples ? 2 * layer.scale : layer.scale;
    Framebuffer& plain = framebufferFor(job.area, layer.scale);
    Framebuffer& drawn = supersamples ? framebufferFor(job.area, scale) : plain;
    if (!paintsOver(job.pending.front(), touched)) {
        plain.write(*layer.pixels, origin, touched * layer.scale);
        if (supersamples) plain.resample(drawn, touched);
    }
    const bool filters = layer.enhancements.filtersTextures;
    if (ticket == 0 || drawn.ticket != ticket) pipeline_.run(job.history, {scale, job.hasAlpha, true, filters});
    drawn.ticket = lastTicket_;
    pipeline_.run(job.pending, {scale, job.hasAlpha, false, filters});
    if (supersamples) drawn.resample(plain, touched);
    Framebuffer::read(*layer.pixels, origin, touched * layer.scale);
}

uint64_t Device::run(const Gpu::Job& job, uint64_t ticket) {
    ++lastTicket_;
    for (const Gpu::Layer& layer : job.layers) drawLayer(job, layer, ticket);
    pipeline_.resources().endJob();
    checkForErrors();
    return lastTicket_;
}

void Device::checkForErrors() {
    const GLenum error = takeError();
    if (error == GL_NO_ERROR) return;
    // Any object may have been left without its content.
    pipeline_.resources().clear();
    framebuffers_.clear();
    throw GpuError(error == GL_OUT_OF_MEMORY ? "OpenGL has run out of memory"
                                             : fmt::format("OpenGL refused to draw, with the error {:#x}", error));
}

}  // namespace softkey::gfx3d
