#pragma once

#include <list>

#include "gfx3d/gpu.h"
#include "gfx3d/opengl/context.h"
#include "gfx3d/opengl/pipeline.h"

namespace softkey::gfx3d {

// Takes a job's pixels into a framebuffer, has the pipeline draw on them, and takes them out again.
class Device {
public:
    uint64_t run(const Gpu::Job& job, uint64_t ticket);

private:
    class Framebuffer {
    public:
        Framebuffer(int width, int height, int scale);
        Framebuffer(const Framebuffer&) = delete;
        Framebuffer& operator=(const Framebuffer&) = delete;
        ~Framebuffer();

        void bind() const;
        // `part` is on the framebuffer, whose top left is at `origin` on the bitmap.
        void write(const Bitmap& from, Point origin, const Rect& part) const;
        static void read(Bitmap& to, Point origin, const Rect& part);
        // Copies a part, given in 1x pixels, to one of half or twice the scale, and leaves that one bound.
        void resample(const Framebuffer& to, const Rect& part) const;

        std::array<int, 3> shape;
        // Of the job that left the depth as it is.
        uint64_t ticket = 0;

    private:
        GLuint name_ = 0;
        GLuint color_ = 0;
        GLuint depth_ = 0;
    };

    Framebuffer& framebufferFor(const Rect& area, int scale);
    void drawLayer(const Gpu::Job& job, const Gpu::Layer& layer, uint64_t ticket);
    void checkForErrors();

    Context context_;
    Pipeline pipeline_;
    // The last used comes first.
    std::list<Framebuffer> framebuffers_;
    uint64_t lastTicket_ = 0;
};

}  // namespace softkey::gfx3d
