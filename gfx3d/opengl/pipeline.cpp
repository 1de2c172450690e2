#include "gfx3d/opengl/pipeline.h"

namespace softkey::gfx3d {
namespace {

constexpr size_t kMaxPrograms = 256;

template <class T>
bool changes(std::optional<T>& current, const T& wanted) {
    if (current == wanted) return false;
    current = wanted;
    return true;
}

void enable(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

// GLES has only the form with floats, which desktop OpenGL lacks before 4.1.
void setDepthRange(Vec2 range) {
    if (epoxy_is_desktop_gl()) return glDepthRange(range.x, range.y);
    glDepthRangef(range.x, range.y);
}

std::pair<GLenum, GLenum> blendFactors(Compositing::Blending blending) {
    switch (blending) {
        case Compositing::Blending::Alpha: return {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
        case Compositing::Blending::AlphaAdd: return {GL_SRC_ALPHA, GL_ONE};
        case Compositing::Blending::Modulate: return {GL_DST_COLOR, GL_ZERO};
        case Compositing::Blending::ModulateX2: return {GL_DST_COLOR, GL_SRC_COLOR};
        case Compositing::Blending::Subtract: return {GL_ONE, GL_ONE};
        default: return {GL_ONE, GL_ZERO};
    }
}

GLint minificationFilter(const Texturing& settings) {
    const bool linear = settings.imageFilter == Texturing::Filter::Linear;
    switch (settings.levelFilter) {
        case Texturing::Filter::Nearest: return linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
        case Texturing::Filter::Linear: return linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
        default: return linear ? GL_LINEAR : GL_NEAREST;
    }
}

GLint wrapMode(Texturing::Wrap wrap) {
    return wrap == Texturing::Wrap::Repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
}

bool hidesClearTexels(const DrawCommand::Texture& texture, const Compositing& compositing) {
    return texture.hasAlpha &&
           (compositing.alphaThreshold > 0 || compositing.blending == Compositing::Blending::Alpha ||
            compositing.blending == Compositing::Blending::AlphaAdd);
}

void setAnisotropy(GLuint sampler) {
    constexpr GLfloat kWanted = 16;
    if (!epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) return;
    GLfloat most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(most, kWanted));
}

}  // namespace

Pipeline::Pipeline() {
    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glDisable(GL_DITHER);
    glEnable(GL_SCISSOR_TEST);
}

void Pipeline::run(std::span<const Command> commands, const Pass& pass) {
    pass_ = pass;
    state_ = {};
    for (const Command& command : commands) std::visit([this](const auto& each) { execute(each); }, command);
}

void Pipeline::execute(const ClearCommand& clear) {
    setScissor(clear.scissor);
    setCompositing({});
    const Vec4 color = unpackColor(clear.color.value_or(0));
    glClearColor(color.b, color.g, color.r, color.a);
    glClear((clear.color && !pass_.depthOnly ? GL_COLOR_BUFFER_BIT : 0) | (clear.depth ? GL_DEPTH_BUFFER_BIT : 0));
}

void Pipeline::execute(const DrawCommand& draw) {
    if (pass_.depthOnly && !draw.compositing.writesDepth) return;
    setScissor(draw.scissor);
    if (changes(state_.view, {draw.viewport, draw.depthRange})) {
        const Rect viewport = draw.viewport * pass_.scale;
        glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
        setDepthRange(draw.depthRange);
    }
    setCompositing(draw.compositing);
    setFaces(draw.polygons);
    setProgram(draw);
    for (GLuint i = 0; i < draw.attributes.size(); ++i) setAttribute(i, draw.attributes[i]);
    for (int unit = 0; unit < kTextureUnits; ++unit) {
        if (const auto& texture = draw.textures[unit]) setTexture(unit, *texture, draw.compositing);
    }
    resources_.bind(draw.triangles);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
    const auto* offset = reinterpret_cast<const void*>(draw.firstIndex * sizeof(uint16_t));
    glDrawRangeElements(GL_TRIANGLES, draw.lowestIndex, draw.highestIndex, static_cast<GLsizei>(draw.indexCount),
                        GL_UNSIGNED_SHORT, offset);
}

void Pipeline::setScissor(const Rect& scissor) {
    if (!changes(state_.scissor, scissor)) return;
    const Rect scaled = scissor * pass_.scale;
    glScissor(scaled.x, scaled.y, scaled.width, scaled.height);
}

void Pipeline::setProgram(const DrawCommand& draw) {
    const Variant variant(draw, pass_.hasAlpha);
    if (changes(state_.variant, variant)) {
        auto found = std::ranges::find(programs_, variant, &std::pair<Variant, Program>::first);
        if (found == programs_.end()) {
            if (programs_.size() == kMaxPrograms) programs_.pop_front();
            found = programs_.emplace(programs_.end(), variant, variant);
        }
        state_.program = &found->second;
        glUseProgram(state_.program->name());
    }
    state_.program->setUniforms(draw);
}

void Pipeline::setCompositing(const Compositing& compositing) {
    if (!changes(state_.compositing, compositing)) return;
    enable(GL_DEPTH_TEST, compositing.testsDepth || compositing.writesDepth);
    glDepthFunc(compositing.testsDepth ? GL_LEQUAL : GL_ALWAYS);
    glDepthMask(compositing.writesDepth);
    enable(GL_POLYGON_OFFSET_FILL, compositing.depthOffsetFactor != 0 || compositing.depthOffsetUnits != 0);
    glPolygonOffset(compositing.depthOffsetFactor, compositing.depthOffsetUnits * kDepthStepsPerOffsetUnit);

    const bool color = compositing.writesColor && !pass_.depthOnly;
    glColorMask(color, color, color, pass_.hasAlpha ? compositing.writesAlpha && !pass_.depthOnly : color);
    enable(GL_BLEND, compositing.blending != Compositing::Blending::Replace);
    const auto [source, destination] = blendFactors(compositing.blending);
    glBlendFunc(source, destination);
    const GLenum equation =
        compositing.blending == Compositing::Blending::Subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD;
    // A target without alpha is stored with one, which must never fall.
    glBlendEquationSeparate(equation, pass_.hasAlpha ? equation : GL_MAX);
}

void Pipeline::setFaces(const Polygons& polygons) {
    if (!changes(state_.faces, {polygons.culling, polygons.winding})) return;
    enable(GL_CULL_FACE, polygons.culling != Polygons::Culling::None);
    glCullFace(polygons.culling == Polygons::Culling::Front ? GL_FRONT : GL_BACK);
    // Drawing upside down reverses the winding.
    glFrontFace(polygons.winding == Polygons::Winding::Clockwise ? GL_CCW : GL_CW);
}

void Pipeline::setAttribute(GLuint index, const Attribute& attribute) {
    const void* values = attribute.computed.get();
    if (attribute.stored) values = &**attribute.stored;
    if (!changes(state_.attributes[index], values)) return;
    if (!values) {
        glDisableVertexAttribArray(index);
        if (index == Attribute::kNormal) glVertexAttrib3f(index, -Attribute::kNormalBias, -Attribute::kNormalBias, 1);
        return;
    }
    resources_.bind(attribute);
    glVertexAttribPointer(index, 4, attribute.stored ? GL_SHORT : GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(index);
}

void Pipeline::setTexture(int unit, const DrawCommand::Texture& texture, const Compositing& compositing) {
    Texturing settings = texture.settings;
    if (pass_.filtersTextures) settings.levelFilter = settings.imageFilter = Texturing::Filter::Linear;
    const GLuint sampler = samplerFor(settings);
    const bool isBled = pass_.filtersTextures && hidesClearTexels(texture, compositing);
    if (!changes(state_.textures[unit], {&*texture.bitmap, sampler, isBled})) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    resources_.bind(texture.bitmap, settings.levelFilter != Texturing::Filter::BaseLevel, isBled);
    glBindSampler(unit, sampler);
}

GLuint Pipeline::samplerFor(const Texturing& settings) {
    constexpr std::array<GLenum, 5> kParameters{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_S,
                                                GL_TEXTURE_WRAP_T, GL_TEXTURE_MAX_LOD};
    // Games pack many small pictures into one texture, and the coarser levels would mix them.
    constexpr GLint kCoarsestUnaskedLevel = 2;
    constexpr GLint kAnyLevel = 1000;
    const std::array<GLint, 5> values{
        minificationFilter(settings), settings.imageFilter == Texturing::Filter::Linear ? GL_LINEAR : GL_NEAREST,
        wrapMode(settings.wrapS), wrapMode(settings.wrapT), pass_.filtersTextures ? kCoarsestUnaskedLevel : kAnyLevel};
    GLuint& sampler = samplers_[values];
    if (sampler == 0) {
        glGenSamplers(1, &sampler);
        for (size_t i = 0; i < values.size(); ++i) glSamplerParameteri(sampler, kParameters[i], values[i]);
        if (pass_.filtersTextures) setAnisotropy(sampler);
    }
    return sampler;
}

}  // namespace softkey::gfx3d
