#pragma once

#include "oem/micro3d/data/figure.h"
#include "oem/micro3d/render/primitives.h"

namespace softkey::micro3d {

// Carries out one call of Graphics3D. Nothing of it outlives the call but what it has added to the frame.
class Renderer {
public:
    Renderer(Frame& frame, midp::Surface& surface, gfx3d::Backends& backends, Work& work)
        : frame_(frame), surface_(surface), backends_(backends), work_(work), shapes_(frame, settings, work) {}
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    void add(const Figure& figure);
    void add(const PrimitiveCommand& command, const PrimitiveData& data);
    // Throws IllegalArgumentException at a command that is unknown or cut short. Those before it have been run.
    void run(Words commandList);
    void flush() { frame_.flush(surface_, backends_, work_); }

    Settings settings;
    // It is added to every centre that a command sets.
    Vec2 offset{0};
    // What a command list chooses from. A texture may be null.
    std::vector<Texture*> textures;
    Words viewMatrices;

private:
    // Takes the command's arguments from the start of `rest`.
    void runCommand(int32_t word, Words& rest);
    void setPerspective(int32_t near, int32_t far, Vec2 scale);

    Frame& frame_;
    midp::Surface& surface_;
    gfx3d::Backends& backends_;
    Work& work_;
    Shapes shapes_;
    size_t textureIndex_ = 0;
};

}  // namespace softkey::micro3d
