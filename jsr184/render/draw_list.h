#pragma once

#include "jsr184/render/renderer.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {

// Turns what one call draws into commands, leaves out what cannot be seen, and puts the rest in layer order.
class DrawList {
public:
    DrawList(const Renderer& renderer, Frame& frame, Work& work);
    DrawList(const DrawList&) = delete;
    DrawList& operator=(const DrawList&) = delete;
    ~DrawList() { draws_.clear(); }

    void clear(const Background& background);

    // Takes up the renderer's camera. False if that can see nothing.
    bool startView();
    void addBranch(Node& node, const Mat4& toEye, float inheritedAlpha);
    void addSubmeshes(const VertexBuffer& vertices, const Pose& pose, std::span<const Submesh> submeshes,
                      const Mat4& toEye, int32_t scope, float alpha);
    void submit();

private:
    void addSprite(const Sprite3D& sprite, const Mat4& toEye, float alpha);
    DrawCommand& add(const Appearance& appearance, DrawCommand draw);
    DrawCommand newDraw(const TriangleStripArray& triangles);
    // Shows a part of an image, in pixels, between two corners in normalised device coordinates.
    DrawCommand newPicture(Image2D& image, const Rect& source, Vec2 from, Vec2 to, float depth);
    void drawBackgroundImage(const Background& background);
    const std::shared_ptr<const LightSet>& lightsFor(int32_t scope);

    const Renderer& renderer_;
    Frame& frame_;
    Work& work_;
    Rect viewport_;
    Rect scissor_;
    Mat4 projection_ = kIdentity;
    std::map<int32_t, std::shared_ptr<const LightSet>> lightSets_;
    std::vector<DrawCommand>& draws_;
    // Each draw's rank and its place in `draws_`.
    std::vector<std::pair<int, size_t>> order_;
};

}  // namespace softkey::m3g
