#pragma once

// The fixed pipeline, in the GLSL that 3.30 and ES 3.00 share. Program puts a Variant's macros
// first.
//
// Rows run from the top and pixels are ARGB words, as everywhere else, so that copies in and out convert nothing.
// Hence the picture is drawn upside down, and textures and the target have red and blue exchanged.

namespace softkey::gfx3d {

inline constexpr const char* kVaryings = R"(
#if FLAT
#define SHADING flat
#else
#define SHADING smooth
#endif
SHADING VARYING vec4 frontColor;
#if TWO_SIDED
SHADING VARYING vec3 backColor;
#endif
#if FUNCTION0
VARYING vec3 texCoord0;
#endif
#if FUNCTION1
VARYING vec3 texCoord1;
#endif
#if LINEAR_FOG || EXPONENTIAL_FOG
VARYING float eyeZ;
#endif
)";

inline constexpr const char* kVertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec3 vertexTexCoord0;
layout(location = 4) in vec3 vertexTexCoord1;

uniform mat4 toClip;
uniform mat4 toEye;
uniform mat4 toTexture[2];
uniform vec4 color;

// Passes over the same triangles must meet the same depths, whatever their variants.
invariant gl_Position;

#if LIT
uniform mat3 normalToEye;
// Emitted and fixed ambient light; ambient light that follows the colour, and whether the camera is local;
// specular colour and shininess.
uniform vec4 material[3];
uniform int lightCount;
// For each: position; colour; attenuation and spot exponent; spot direction and cutoff.
uniform vec4 lights[32];

// Zero to the power of zero must be one.
float power(float base, float exponent) {
    return pow(max(base, 1e-30), exponent);
}

vec3 direction(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

vec3 reflected(vec3 diffuse, float facing, float highlight) {
    return facing > 0.0 ? diffuse * facing + material[2].rgb * power(highlight, material[2].a) : vec3(0.0);
}

void light(vec4 diffuse) {
    vec4 homogeneous = toEye * vec4(position, 1.0);
    vec3 point = homogeneous.xyz / homogeneous.w;
    vec3 surface = direction(normalToEye * (normal + 0.5));
    vec3 toViewer = material[1].a > 0.0 ? direction(-point) : vec3(0.0, 0.0, 1.0);
    vec3 front = material[0].rgb + material[1].rgb * diffuse.rgb;
    vec3 back = front;
    for (int i = 0; i < lightCount * 4; i += 4) {
        vec3 offset = lights[i].xyz - point * lights[i].w;
        vec3 toLight = direction(offset);
        float range = dot(offset, toLight);
        float cone = dot(-toLight, lights[i + 3].xyz);
        float strength = cone >= lights[i + 3].w ? power(cone, lights[i + 2].w) : 0.0;
        vec3 arriving = lights[i + 1].rgb * strength / dot(lights[i + 2].xyz, vec3(1.0, range, range * range));
        float facing = dot(surface, toLight);
        float highlight = dot(surface, direction(toLight + toViewer));
        front += arriving * reflected(diffuse.rgb, facing, highlight);
        back += arriving * reflected(diffuse.rgb, -facing, -highlight);
    }
    frontColor = clamp(vec4(front, diffuse.a), 0.0, 1.0);
#if TWO_SIDED
    backColor = clamp(back, 0.0, 1.0);
#endif
}
#endif

void main() {
    gl_Position = toClip * vec4(position, 1.0) * vec4(1.0, -1.0, 1.0, 1.0);
    vec4 base = color;
#if VERTEX_COLORS
    // The bytes arrive signed.
    base *= mod(vertexColor, 256.0) / 255.0;
#endif
#if LIT
    light(base);
#else
    frontColor = clamp(base, 0.0, 1.0);
#endif
#if FUNCTION0
    texCoord0 = (toTexture[0] * vec4(vertexTexCoord0, 1.0)).stq;
#endif
#if FUNCTION1
    texCoord1 = (toTexture[1] * vec4(vertexTexCoord1, 1.0)).stq;
#endif
#if LINEAR_FOG || EXPONENTIAL_FOG
    eyeZ = (toEye * vec4(position, 1.0)).z;
#endif
}
)";

inline constexpr const char* kFragmentShader = R"(
uniform sampler2D image0;
uniform sampler2D image1;
uniform vec3 blendColors[2];
uniform vec3 fogColor;
// Slope and offset over distance: of the fog factor if linear, of its logarithm if exponential.
uniform vec2 fogCurve;
uniform float alphaThreshold;
out vec4 pixel;

const int ADD = 224, BLEND = 225, DECAL = 226, MODULATE = 227, REPLACE = 228;

// Every condition here is a constant, which the compiler folds.
vec4 textured(vec4 below, sampler2D image, vec3 point, vec3 blendColor, int function, ivec3 traits) {
    vec4 texel = texture(image, traits.z != 0 ? point.xy / point.z : point.xy).bgra;
    if (traits.y == 0) texel.a = 1.0;
    vec4 result = below;
    if (traits.x != 0) {
        if (function == ADD) result.rgb = min(below.rgb + texel.rgb, 1.0);
        if (function == BLEND) result.rgb = mix(below.rgb, blendColor, texel.rgb);
        if (function == DECAL) result.rgb = mix(below.rgb, texel.rgb, texel.a);
        if (function == MODULATE) result.rgb *= texel.rgb;
        if (function == REPLACE) result.rgb = texel.rgb;
    }
    if (traits.y != 0 && function != DECAL) result.a = function == REPLACE ? texel.a : below.a * texel.a;
    return result;
}

void main() {
    vec4 result = frontColor;
#if TWO_SIDED
    if (!gl_FrontFacing) result.rgb = backColor;
#endif
#if FUNCTION0
    result = textured(result, image0, texCoord0, blendColors[0], FUNCTION0, TRAITS0);
#endif
#if FUNCTION1
    result = textured(result, image1, texCoord1, blendColors[1], FUNCTION1, TRAITS1);
#endif
#if ALPHA_TEST
    if (result.a < alphaThreshold) discard;
#endif
#if LINEAR_FOG
    result.rgb = mix(fogColor, result.rgb, clamp(fogCurve.x * abs(eyeZ) + fogCurve.y, 0.0, 1.0));
#elif EXPONENTIAL_FOG
    result.rgb = mix(fogColor, result.rgb, exp(fogCurve.x * abs(eyeZ)));
#endif
#if OPAQUE
    result.a = 1.0;
#endif
    pixel = result.bgra;
}
)";

}  // namespace softkey::gfx3d
