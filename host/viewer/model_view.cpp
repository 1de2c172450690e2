#include "host/viewer/model_view.h"

#include <glm/ext/matrix_transform.hpp>

#include "base/strict_math.h"
#include "jsr184/scene/keyframes.h"

namespace softkey::host {

using m3g::Mat4;
using m3g::ObjectType;
using m3g::Vec3;

namespace {

constexpr float kOverviewAngle = 40;
constexpr std::chrono::seconds kSlowestPicture{5};
constexpr Vec3 kUp{0, 1, 0};
constexpr Vec3 kRight{1, 0, 0};

}  // namespace

ModelView::ModelView(Model& model, bool overview, gfx3d::Backend backend)
    : backends_(std::make_shared<gfx3d::Backends>(backend)) {
    plainBackground_.color = kBackground;
    ambient_.mode = m3g::Light::Mode::Ambient;
    ambient_.intensity = 0.5F;
    for (m3g::Object3D* root : model.file.roots) {
        if (auto* node = dynamic_cast<m3g::Node*>(root)) roots_.push_back(node);
    }
    for (m3g::Object3D* object : model.file.objects) {
        if (object->type() == ObjectType::Camera) cameras_.push_back(static_cast<m3g::Camera*>(object));
        if (auto* mode = dynamic_cast<m3g::CompositingMode*>(object); mode && !mode->writesColor)
            colourlessModes_.push_back(mode);
        if (const auto* sequence = dynamic_cast<m3g::KeyframeSequence*>(object)) {
            if (sequence->repeat == m3g::KeyframeSequence::Repeat::Constant)
                period_ = std::max(period_, sequence->duration);
        }
        if (const auto* world = dynamic_cast<m3g::World*>(object)) {
            background_ = world->background;
            if (!overview)
                cameraIndex_ = (std::ranges::find(cameras_, world->activeCamera) - cameras_.begin()) % cameras_.size();
        }
    }
    animate(Time(0));
    m3g::Work work;
    for (m3g::Node* root : roots_) measure(*root, m3g::kIdentity, work);
    // A model that a game places and lights may come with a camera that shows nothing.
    constexpr int kGlimpseSide = 64;
    const Bitmap glimpse = draw(Time(0), kGlimpseSide, kGlimpseSide);
    const bool isBlank = std::ranges::count(glimpse.pixels, glimpse.pixels[0]) == std::ssize(glimpse.pixels);
    if (isBlank && (period_ == 0 || !colourlessModes_.empty())) cameraIndex_ = 0;
}

void ModelView::measure(m3g::Node& node, const Mat4& toWorld, m3g::Work& work) {
    const auto include = [&](const m3g::Box& box, const Mat4& matrix) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 point =
                matrix * m3g::Vec4(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)), 1);
            const m3g::Box sofar = bounds_.value_or(m3g::Box{point, point});
            bounds_ = {glm::min(sofar.low, point), glm::max(sofar.high, point)};
        }
    };
    m3g::Mesh* mesh = m3g::asMesh(node);
    if (const auto pose = mesh ? mesh->pose(work) : std::nullopt)
        include(pose->bounds, toWorld * pose->positionScaling.matrix());
    if (node.type() == ObjectType::Sprite3D) include({Vec3(-0.5F), Vec3(0.5F)}, toWorld);
    for (m3g::Node* child : node.children()) {
        if (child->rendered) measure(*child, toWorld * child->composite(), work);
    }
}

void ModelView::orbit(float sideways, float upwards) {
    turn_ += m3g::Vec2(sideways, upwards);
}

void ModelView::zoom(float factor) {
    distance_ = std::clamp(distance_ / factor, 0.01F, 100.0F);
}

void ModelView::nextCamera() {
    cameraIndex_ = (cameraIndex_ + 1) % cameras_.size();
    turn_ = {};
    distance_ = 1;
}

void ModelView::animate(Time time) {
    const auto millis = static_cast<int32_t>(toMillis(time) % (period_ > 0 ? period_ : INT32_MAX));
    m3g::Work work;
    for (m3g::Node* root : roots_) {
        root->animate(millis, work);
        m3g::Camera* camera = cameras_[cameraIndex_];
        try {
            root->align(camera && camera->isWithin(*root) ? camera : nullptr, work);
        } catch (const vm::IllegalStateError&) {
            // An alignment may wait for a reference that only the game supplies; the node is shown as it stands.
        }
    }
}

void ModelView::placeCamera(float aspectRatio) {
    const m3g::Box box = bounds_.value_or(m3g::Box{});
    const Vec3 center = (box.low + box.high) / 2.0F;
    const float radius = std::max(glm::distance(box.low, center), 1e-6F);
    const float overviewDistance =
        radius / static_cast<float>(strict::sin(glm::radians(kOverviewAngle / 2))) / std::min(aspectRatio, 1.0F);
    Mat4 home = glm::translate(m3g::kIdentity, center) *
                glm::mat4_cast(m3g::rotation(25, kUp) * m3g::rotation(-20, kRight)) *
                glm::translate(m3g::kIdentity, {0, 0, overviewDistance});
    if (const m3g::Camera* own = cameras_[cameraIndex_]) {
        m3g::Work work;
        home = own->transformTo(own->root(), work).value_or(home);
        // The far plane moves back so that zooming out never cuts the scene.
        const float far = std::max(own->far, glm::distance(Vec3(home[3]), center) * distance_ + radius);
        switch (own->kind) {
            case m3g::Camera::Kind::Generic: camera_.setGeneric(own->projection()); break;
            case m3g::Camera::Kind::Parallel:
                camera_.setParallel(own->fieldOfView * distance_, aspectRatio, own->near, far);
                break;
            default: camera_.setPerspective(own->fieldOfView, aspectRatio, own->near, far);
        }
        camera_.scope = own->scope;
    } else {
        const float far = overviewDistance * distance_ + radius * 4;
        camera_.setPerspective(kOverviewAngle, aspectRatio, far / 1000, far);
        camera_.scope = -1;
    }

    // The pivot is straight ahead, as far away as the middle of the scene, so any camera turns about what it sees.
    const float ahead = glm::length(Vec3(m3g::inverse(home) * m3g::Vec4(center, 1)));
    const Mat4 toWorld = glm::translate(home, {0, 0, -ahead}) *
                         glm::mat4_cast(m3g::rotation(turn_.x, kUp) * m3g::rotation(turn_.y, kRight)) *
                         glm::translate(m3g::kIdentity, {0, 0, ahead * distance_});
    renderer_.setCamera(&camera_, toWorld);
}

void ModelView::placeLights() {
    m3g::Work work;
    renderer_.lights.clear();
    if (!isOverview()) {
        for (m3g::Node* root : roots_) renderer_.addLightsIn(*root, work);
    }
    if (!renderer_.lights.empty()) return;
    renderer_.addLight(headlight_, renderer_.camera.toWorld);
    // For normals that point inwards.
    renderer_.addLight(headlight_, glm::scale(renderer_.camera.toWorld, Vec3(-1)));
    renderer_.addLight(ambient_, m3g::kIdentity);
}

Bitmap ModelView::draw(Time time, int width, int height) {
    animate(time);
    placeCamera(static_cast<float>(width) / static_cast<float>(height));
    placeLights();
    for (m3g::CompositingMode* mode : colourlessModes_) mode->writesColor = isOverview();

    Bitmap picture(width, height, plainBackground_.color);
    const m3g::Background& background = background_ && !isOverview() ? *background_ : plainBackground_;
    m3g::Frame frame(backends_, {picture.bounds(), true, background.image && background.image->hasAlpha()});
    frame.throttle = m3g::Throttle(kSlowestPicture);
    m3g::Work work;
    renderer_.viewport = picture.bounds();
    renderer_.clear(frame, &background, work);
    for (m3g::Node* root : roots_) {
        if (root->type() == ObjectType::Camera || root->type() == ObjectType::Light) continue;
        renderer_.render(frame, *root, m3g::kIdentity, work);
    }
    m3g::requireWithinLimit(!frame.hasBacklog(), "one picture of it would take over five seconds without a GPU");
    frame.resolve(picture);
    for (Pixel& pixel : picture.pixels) pixel |= kOpaque;
    return picture;
}

}  // namespace softkey::host
