#pragma once

#include "jsr184/scene/appearance.h"
#include "jsr184/scene/node.h"

namespace softkey::m3g {

class Sprite3D final : public Concrete<Sprite3D, Node, ObjectType::Sprite3D> {
public:
    static constexpr const char* kTypeName = "m3g.Sprite3D";

    // The part of a sprite that lies inside its image, in normalised device coordinates.
    struct Placement {
        // The image's corners `source.x, source.y` and the opposite one go here. A flipped sprite has them reversed.
        Vec2 from;
        Vec2 to;
        float depth;
        Rect source;
    };

    Sprite3D() = default;
    Sprite3D(bool scaled, Image2D& image, Appearance* appearance);

    void setImage(Image2D& value);
    void setCrop(const Rect& value);

    // Nothing if the sprite is empty or outside the depth of the view. Only an unscaled one needs the viewport's size.
    std::optional<Placement> place(const Mat4& modelView, const Mat4& projection, Vec2 viewport) const;
    void serialize(Archive& archive) override;

    bool scaled = false;
    Image2D* image = nullptr;
    Appearance* appearance = nullptr;
    // A negative side flips the picture.
    Rect crop;

private:
    void traceReferences(Tracer& tracer) override { tracer(image, appearance); }
};

}  // namespace softkey::m3g
