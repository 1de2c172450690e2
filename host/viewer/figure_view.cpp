#include "host/viewer/figure_view.h"

#include <glm/ext/matrix_transform.hpp>

#include "oem/micro3d/render/renderer.h"

namespace softkey::host {
namespace {

constexpr Time kTimePerFrame = FigureFiles::kTimePerFrame;

// Gives the rotation from one axis towards another.
glm::mat4 turnedBy(float degrees, int from, int towards) {
    const glm::vec2 direction = micro3d::directionAt(degrees / 360 * micro3d::kOne);
    glm::mat4 matrix(1);
    matrix[from][from] = matrix[towards][towards] = direction.x;
    matrix[from][towards] = direction.y;
    matrix[towards][from] = -direction.y;
    return matrix;
}

}  // namespace

FigureView::FigureView(FigureFiles files, gfx3d::Backend backend)
    : figure_(std::move(files.model)),
      actions_(std::move(files.actions)),
      textures_(std::move(files.textures)),
      backends_(std::make_shared<gfx3d::Backends>(backend)) {
    // Many models have nothing in pattern 0, so the first of the others shows until an action says otherwise.
    figure_.patterns = 1 << 1;
    poseAt(Time(0));
    measure();
}

FigureView::FigureView(const micro3d::Figure& figure, std::vector<micro3d::Texture> textures)
    : figure_(figure),
      textures_(std::move(textures)),
      backends_(std::make_shared<gfx3d::Backends>(gfx3d::Backend::Software)) {
    measure();
}

bool FigureView::lacksTextures() const {
    const auto lacksOne = [&](const auto& polygon) { return polygon.texture >= std::ssize(textures_); };
    return std::ranges::any_of(figure_.model->polygons, lacksOne);
}

void FigureView::nextCamera() {
    turn_ = {};
    zoom_ = 1;
}

void FigureView::poseAt(Time time) {
    const auto lengthOf = [](const micro3d::Action& action) { return kTimePerFrame * (action.frameCount + 1); };
    Time period{0};
    for (const micro3d::Action& action : actions_.list) period += lengthOf(action);
    if (period == Time(0)) return;
    auto action = actions_.list.begin();
    for (time %= period; time >= lengthOf(*action); ++action) time -= lengthOf(*action);
    figure_.pose(*action,
                 static_cast<int32_t>(std::min<int64_t>(time * micro3d::kOneFrame / kTimePerFrame, INT32_MAX)));
}

void FigureView::measure() {
    const micro3d::Model& model = *figure_.model;
    std::vector<glm::vec3> points;
    for (size_t bone = 0; bone < model.bones.size(); ++bone) {
        for (int left = model.bones[bone].vertexCount; left > 0; --left) {
            points.emplace_back(figure_.bones[bone] * glm::vec4(model.positions[points.size()], 1));
        }
    }
    if (points.empty()) return;
    glm::vec3 low = points[0];
    glm::vec3 high = points[0];
    for (const glm::vec3& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    centre_ = (low + high) / 2.0F;
    for (const glm::vec3& point : points) radius_ = std::max(radius_, glm::distance(point, centre_));
}

Bitmap FigureView::draw(Time time, int width, int height) {
    poseAt(time);
    midp::Surface surface(width, height, kBackground);
    micro3d::Frame frame(surface, {}, surface.bounds());
    micro3d::Work work;
    micro3d::Renderer renderer(frame, surface, *backends_, work);
    for (micro3d::Texture& texture : textures_) renderer.textures.push_back(&texture);
    renderer.textures.resize(micro3d::Model::kMaxTextures, &white_);

    // Models have y up and face along z, while view space has y down and z away.
    const float distance = 4 * radius_;
    micro3d::Settings& settings = renderer.settings;
    settings.view = glm::scale(glm::translate(glm::mat4(1), {0, 0, distance}), {1, -1, -1}) *
                    turnedBy(20 - turn_.y, 1, 2) * turnedBy(-25 - turn_.x, 2, 0) *
                    glm::translate(glm::mat4(1), -centre_);
    settings.centre = frame.size() / 2.0F;
    settings.projection = {glm::vec2(1.8F * zoom_ * static_cast<float>(std::min(width, height))), radius_ / 4,
                           4 * distance};
    settings.attributes |= micro3d::Settings::kLighting;
    settings.light = {micro3d::unitOf({1, 1, 2}), 0.7F, 0.4F};
    renderer.add(figure_);
    renderer.flush();
    return surface.pixels();
}

}  // namespace softkey::host
