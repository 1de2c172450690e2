#pragma once

#include <list>
#include <map>
#include <tuple>

#include "gfx3d/opengl/program.h"
#include "gfx3d/opengl/resource_cache.h"

namespace softkey::gfx3d {

// Carries out commands on the bound framebuffer, changing only the GL state that differs from the last one's.
class Pipeline {
public:
    struct Pass {
        int scale;
        bool hasAlpha;
        bool depthOnly;
        bool filtersTextures;
    };

    Pipeline();

    void run(std::span<const Command> commands, const Pass& pass);
    ResourceCache& resources() { return resources_; }

private:
    // What has been set during this pass.
    struct State {
        Program* program = nullptr;
        std::optional<Variant> variant;
        std::optional<Compositing> compositing;
        std::optional<std::pair<Polygons::Culling, Polygons::Winding>> faces;
        std::optional<Rect> scissor;
        std::optional<std::pair<Rect, Vec2>> view;
        std::array<std::optional<const void*>, Attribute::kRoleCount> attributes;
        std::array<std::optional<std::tuple<const Bitmap*, GLuint, bool>>, kTextureUnits> textures;
    };

    void execute(const ClearCommand& clear);
    void execute(const DrawCommand& draw);
    void setScissor(const Rect& scissor);
    void setProgram(const DrawCommand& draw);
    void setCompositing(const Compositing& compositing);
    void setFaces(const Polygons& polygons);
    void setAttribute(GLuint index, const Attribute& attribute);
    void setTexture(int unit, const DrawCommand::Texture& texture, const Compositing& compositing);
    GLuint samplerFor(const Texturing& settings);

    Pass pass_{};
    State state_;
    ResourceCache resources_;
    // A game uses a handful.
    std::list<std::pair<Variant, Program>> programs_;
    std::map<std::array<GLint, 5>, GLuint> samplers_;
};

}  // namespace softkey::gfx3d
