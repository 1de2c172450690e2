#include <fmt/core.h>

#include "host/core/session/pictures.h"
#include "host/inspector/tab.h"
#include "jsr184/scene/image.h"
#include "midp/graphics/native_image.h"
#include "oem/micro3d/data/texture.h"

namespace softkey::host::inspector {
namespace {

struct LiveImage {
    // It shares the game's pixels, which the game therefore copies before it changes them.
    std::shared_ptr<const Bitmap> pixels;
    const char* kind = "";
    // It is made when the image is first seen.
    Texture texture;
};

LiveImage imageIn(const vm::NativeObject& object) {
    if (const auto* image = dynamic_cast<const midp::NativeImage*>(&object)) {
        constexpr const char* kKinds[] = {"image", "image that the game draws on", "the screen"};
        // Asking the game's own surface for its pixels would count as a use of them.
        const auto copy = std::make_shared<const midp::Surface>(image->surface);
        return {{copy, &copy->pixels()}, kKinds[static_cast<int>(image->kind)]};
    }
    if (const auto* image = dynamic_cast<const m3g::Image2D*>(&object)) return {image->bitmap.share(), "M3G image"};
    const auto* texture = dynamic_cast<const micro3d::Texture*>(&object);
    return texture ? LiveImage{texture->opaque.share(), "Mascot Capsule texture"} : LiveImage();
}

class ImagesTab : public Tab {
    void refresh(Subject& subject) override {
        std::map<uint32_t, LiveImage> images;
        bytes_ = 0;
        for (const vm::NativeObject* object : subject.look.nativeObjects()) {
            LiveImage image = imageIn(*object);
            if (!image.pixels || image.pixels->pixels.empty()) continue;
            const uint32_t handle = vm::NativeHeap::handleOf(*object);
            if (const auto old = images_.find(handle); old != images_.end() && old->second.pixels == image.pixels)
                image.texture = std::move(old->second.texture);
            bytes_ += image.pixels->pixels.size() * sizeof(Pixel);
            images[handle] = std::move(image);
        }
        images_ = std::move(images);
        order_.clear();
        for (const auto& [handle, image] : images_) order_.push_back(handle);
    }

    void draw(Subject& subject) override {
        label(subject, fmt::format("{} in {}. Click one to see it larger.", images_.size(), byteCount(bytes_)),
              kFaintInk);
        if (const auto chosen = images_.find(chosen_); chosen != images_.end()) drawChosen(subject, chosen->second);
        ImGui::BeginChild("grid");
        const float side = em(4.5F);
        const auto columns = static_cast<size_t>(
            std::max(1.0F, ImGui::GetContentRegionAvail().x / (side + ImGui::GetStyle().ItemSpacing.x)));
        forVisibleRows((order_.size() + columns - 1) / columns, [&](size_t row) {
            for (size_t index = row * columns; index < std::min(order_.size(), (row + 1) * columns); ++index) {
                if (index > row * columns) ImGui::SameLine();
                const uint32_t handle = order_[index];
                drawImage(subject, images_.at(handle), {side, side}, handle == chosen_);
                if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", describe(images_.at(handle)).c_str());
                if (ImGui::IsItemClicked()) chosen_ = handle == chosen_ ? 0 : handle;
            }
        });
        ImGui::EndChild();
    }

    static std::string describe(const LiveImage& image) {
        return fmt::format("{}×{}, {}", image.pixels->width, image.pixels->height, image.kind);
    }

    static void drawChosen(Subject& subject, LiveImage& image) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        drawImage(subject, image, {room.x, room.y / 2}, false);
        if (ImGui::Button("Save as…")) {
            subject.desktop.open(
                fileDialog("Save the image", FilePurpose::Save, "image.png",
                           [pixels = image.pixels](const std::string& path) { savePicture(path, *pixels); }));
        }
        ImGui::SameLine();
        label(subject, describe(image), kFaintInk);
    }

    static void drawImage(Subject& subject, LiveImage& image, ImVec2 room, bool isMarked) {
        if (!image.texture) image.texture = subject.desktop.window.makeTexture(*image.pixels);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 size(static_cast<float>(image.pixels->width), static_cast<float>(image.pixels->height));
        float scale = std::min(room.x / size.x, room.y / size.y);
        if (scale > 1) scale = std::floor(scale);
        const ImVec2 corner =
            offset(at, std::floor((room.x - scale * size.x) / 2), std::floor((room.y - scale * size.y) / 2));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(at, offset(at, room.x, room.y), kHovered);
        list.AddImage(textureId(image.texture), corner, offset(corner, scale * size.x, scale * size.y));
        if (isMarked) list.AddRect(at, offset(at, room.x, room.y), kAccent, 0, 0, 2);
        ImGui::Dummy(room);
    }

    // By their native objects' handles.
    std::map<uint32_t, LiveImage> images_;
    std::vector<uint32_t> order_;
    size_t bytes_ = 0;
    uint32_t chosen_ = 0;
};

}  // namespace

std::unique_ptr<Tab> imagesTab() {
    return std::make_unique<ImagesTab>();
}

}  // namespace softkey::host::inspector
