#pragma once

#include <epoxy/gl.h>

#include "gfx3d/variant.h"

namespace softkey::gfx3d {

class Program {
public:
    explicit Program(const Variant& variant);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    GLuint name() const { return name_; }
    // The program must be in use.
    void setUniforms(const DrawCommand& draw);

private:
    void setLighting(const DrawCommand& draw, const DrawCommand::Lighting& lighting);
    void setFog(const Fogging& fog);

    GLuint name_;
    GLint toClip_, toEye_, color_, toTexture_;
    GLint normalToEye_, material_, lightCount_, lights_;
    GLint blendColors_, fogColor_, fogCurve_, alphaThreshold_;
};

}  // namespace softkey::gfx3d
