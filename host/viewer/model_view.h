#pragma once

#include "host/viewer/model.h"
#include "host/viewer/view.h"
#include "jsr184/render/renderer.h"

namespace softkey::host {

// Draws a model from one of its cameras or from outside, and lets that viewpoint orbit the scene.
class ModelView final : public View {
public:
    ModelView(Model& model, bool overview, gfx3d::Backend backend = gfx3d::Backend::Software);

    // Whether there is any mesh or sprite.
    bool hasShapes() const { return bounds_.has_value(); }
    void orbit(float sideways, float upwards) override;
    void zoom(float factor) override;
    void nextCamera() override;
    Bitmap draw(Time time, int width, int height) override;

private:
    // The overview has its own lights and background too.
    bool isOverview() const { return cameraIndex_ == 0; }
    void animate(Time time);
    void measure(m3g::Node& node, const m3g::Mat4& toWorld, m3g::Work& work);
    void placeCamera(float aspectRatio);
    void placeLights();

    std::vector<m3g::Node*> roots_;
    // Those that turn colour writing off, as one exporter does to all. The overview shows their shapes regardless.
    std::vector<m3g::CompositingMode*> colourlessModes_;
    // Null stands for the overview.
    std::vector<m3g::Camera*> cameras_{nullptr};
    size_t cameraIndex_ = 0;
    const m3g::Background* background_ = nullptr;
    // The time after which the animation starts again; 0 if it loops by itself.
    int32_t period_ = 0;
    std::optional<m3g::Box> bounds_;

    m3g::Vec2 turn_{0};
    float distance_ = 1;

    m3g::Camera camera_;
    m3g::Light headlight_;
    m3g::Light ambient_;
    m3g::Background plainBackground_;
    m3g::Renderer renderer_;
    std::shared_ptr<gfx3d::Backends> backends_;
};

}  // namespace softkey::host
