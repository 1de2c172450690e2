#pragma once

#include <memory>

namespace softkey::gfx3d {

// An OpenGL 3.3 core context, or failing that GLES 3.0, with no window. It is current on the thread that made it, and
// takes all its GL objects with it when it goes.
class Context {
public:
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

private:
    struct Handles;

    std::unique_ptr<Handles> handles_;
};

}  // namespace softkey::gfx3d
