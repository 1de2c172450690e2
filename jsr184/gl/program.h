#pragma once

#include <epoxy/gl.h>

#include "jsr184/gl/commands.h"

namespace softkey::m3g {

// All that decides a shader's text. Each variant has only the stages that its draws use, since llvmpipe runs both
// sides of every branch.
struct Variant {
    struct Unit {
        // A Texturing::Function, or 0 if the unit is off.
        uint8_t function = 0;
        bool hasColor = false;
        bool hasAlpha = false;
        bool projective = false;
        bool operator==(const Unit&) const = default;
    };

    Variant(const DrawCommand& draw, bool targetHasAlpha);
    bool operator==(const Variant&) const = default;

    bool vertexColors;
    bool lit;
    bool twoSided;
    bool flat;
    bool alphaTest;
    bool opaque;
    bool linearFog;
    bool exponentialFog;
    std::array<Unit, kTextureUnits> units;
};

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
    void setFog(const DrawCommand::Fogging& fog);

    GLuint name_;
    GLint toClip_, toEye_, color_, toTexture_;
    GLint normalToEye_, material_, lightCount_, lights_;
    GLint blendColors_, fogColor_, fogCurve_, alphaThreshold_;
};

}  // namespace softkey::m3g
