#pragma once

#include "gfx3d/backends.h"
#include "host/viewer/figure_files.h"
#include "host/viewer/view.h"
#include "oem/micro3d/data/figure.h"

namespace softkey::host {

// Draws a Mascot Capsule model, which plays its actions one after another.
class FigureView final : public View {
public:
    explicit FigureView(FigureFiles files, gfx3d::Backend backend = gfx3d::Backend::Software);
    // Keeps the pose that the figure is in.
    FigureView(const micro3d::Figure& figure, std::vector<micro3d::Texture> textures);

    // Whether white stands in for a texture.
    bool lacksTextures() const;
    void orbit(float sideways, float upwards) override { turn_ += micro3d::Vec2(sideways, upwards); }
    void zoom(float factor) override { zoom_ = std::clamp(zoom_ * factor, 0.01F, 100.0F); }
    // There is only the overview, so this goes back to where it began.
    void nextCamera() override;
    Bitmap draw(Time time, int width, int height) override;

private:
    void poseAt(Time time);
    void measure();

    micro3d::Figure figure_;
    micro3d::Actions actions_;
    std::vector<micro3d::Texture> textures_;
    micro3d::Texture white_{Bitmap(1, 1, kWhite)};
    micro3d::Vec3 centre_{0};
    float radius_ = 1;
    micro3d::Vec2 turn_{0};
    float zoom_ = 1;
    std::shared_ptr<gfx3d::Backends> backends_;
};

}  // namespace softkey::host
