#pragma once

#include "jsr184/scene/image.h"

namespace softkey::m3g {

class Background final : public Concrete<Background, Object3D, ObjectType::Background> {
public:
    static constexpr const char* kTypeName = "m3g.Background";

    enum class Mode : int32_t { Border = 32, Repeat };

    void setImage(Image2D* value);
    void setImageMode(Mode x, Mode y);
    void setCrop(const Rect& value);
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    Color color = 0;
    Image2D* image = nullptr;
    Mode modeX = Mode::Border;
    Mode modeY = Mode::Border;
    Rect crop;
    bool clearsColor = true;
    bool clearsDepth = true;

private:
    void traceReferences(Tracer& tracer) override { tracer(image); }
};

}  // namespace softkey::m3g
