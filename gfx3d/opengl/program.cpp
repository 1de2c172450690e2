#include "gfx3d/opengl/program.h"

#include <fmt/core.h>

#include <glm/gtc/type_ptr.hpp>

#include "gfx3d/gpu.h"
#include "gfx3d/opengl/shaders.h"

namespace softkey::gfx3d {
namespace {

std::string macrosOf(const Variant& variant) {
    std::string text = epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n";
    const auto define = [&](std::string_view name, int value) { text += fmt::format("#define {} {}\n", name, value); };
    define("VERTEX_COLORS", variant.vertexColors);
    define("LIT", variant.lit);
    define("TWO_SIDED", variant.twoSided);
    define("FLAT", variant.flat);
    define("ALPHA_TEST", variant.alphaTest);
    define("OPAQUE", variant.opaque);
    define("LINEAR_FOG", variant.linearFog);
    define("EXPONENTIAL_FOG", variant.exponentialFog);
    for (int i = 0; i < kTextureUnits; ++i) {
        const Variant::Unit& unit = variant.units[i];
        define(fmt::format("FUNCTION{}", i), unit.function);
        text += fmt::format("#define TRAITS{} ivec3({}, {}, {})\n", i, unit.hasColor, unit.hasAlpha, unit.projective);
    }
    return text;
}

void attachShader(GLuint program, GLenum stage, const std::string& macros, const char* body) {
    const char* varying = stage == GL_VERTEX_SHADER ? "#define VARYING out\n" : "#define VARYING in\n";
    const std::array parts{macros.c_str(), varying, kVaryings, body};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 512> log{};
    if (!compiled) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled) return;
    glDeleteProgram(program);
    throw GpuError(fmt::format("OpenGL refused a shader: {}", log.data()));
}

}  // namespace

Program::Program(const Variant& variant) : name_(glCreateProgram()) {
    const std::string macros = macrosOf(variant);
    attachShader(name_, GL_VERTEX_SHADER, macros, kVertexShader);
    attachShader(name_, GL_FRAGMENT_SHADER, macros, kFragmentShader);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (!linked) {
        glDeleteProgram(name_);
        throw GpuError("OpenGL could not link a shader");
    }

    const auto find = [this](const char* uniform) { return glGetUniformLocation(name_, uniform); };
    toClip_ = find("toClip");
    toEye_ = find("toEye");
    color_ = find("color");
    toTexture_ = find("toTexture");
    normalToEye_ = find("normalToEye");
    material_ = find("material");
    lightCount_ = find("lightCount");
    lights_ = find("lights");
    blendColors_ = find("blendColors");
    fogColor_ = find("fogColor");
    fogCurve_ = find("fogCurve");
    alphaThreshold_ = find("alphaThreshold");
    glUseProgram(name_);
    glUniform1i(find("image1"), 1);
}

void Program::setUniforms(const DrawCommand& draw) {
    glUniformMatrix4fv(toClip_, 1, GL_FALSE, glm::value_ptr(draw.toClip));
    glUniformMatrix4fv(toEye_, 1, GL_FALSE, glm::value_ptr(draw.toEye));
    glUniform4fv(color_, 1, glm::value_ptr(draw.color));
    if (draw.lighting) setLighting(draw, *draw.lighting);
    if (draw.fog) setFog(*draw.fog);

    std::array<Mat4, kTextureUnits> matrices{};
    std::array<Vec3, kTextureUnits> blendColors{};
    for (int i = 0; i < kTextureUnits; ++i) {
        const auto& texture = draw.textures[i];
        if (!texture) continue;
        matrices[i] = texture->matrix;
        blendColors[i] = unpackColor(texture->settings.blendColor);
    }
    glUniformMatrix4fv(toTexture_, kTextureUnits, GL_FALSE, glm::value_ptr(matrices[0]));
    glUniform3fv(blendColors_, kTextureUnits, glm::value_ptr(blendColors[0]));
    // An alpha that equals the threshold must pass, whatever rounding it has been through.
    const float threshold = draw.compositing.alphaThreshold;
    glUniform1f(alphaThreshold_, std::max(threshold - 1.0F / 1024, threshold / 2));
}

void Program::setLighting(const DrawCommand& draw, const DrawCommand::Lighting& lighting) {
    const LightSet& set = *lighting.lights;
    const std::array material{
        Vec4(lighting.constantLight(), 0),
        Vec4(lighting.trackingAmbient(), draw.polygons.localCameraLighting ? 1 : 0),
        Vec4(Vec3(unpackColor(lighting.specular)), lighting.shininess),
    };
    std::array<Mat4, kMaxLights> packed{};
    std::ranges::transform(set.sources, packed.begin(), [](const LightSet::Source& light) {
        return Mat4(light.position, {light.color, 0}, {light.attenuation, light.spotExponent},
                    {light.spotDirection, light.spotCutoff});
    });
    const auto count = static_cast<GLint>(set.sources.size());
    glUniformMatrix3fv(normalToEye_, 1, GL_FALSE, glm::value_ptr(lighting.normalToEye));
    glUniform4fv(material_, material.size(), glm::value_ptr(material[0]));
    glUniform1i(lightCount_, count);
    glUniform4fv(lights_, count * 4, glm::value_ptr(packed[0]));
}

void Program::setFog(const Fogging& fog) {
    glUniform3fv(fogColor_, 1, glm::value_ptr(unpackColor(fog.color)));
    glUniform2fv(fogCurve_, 1, glm::value_ptr(fog.curve()));
}

}  // namespace softkey::gfx3d
