#include <fmt/core.h>

#include <utility>

#include "host/inspector/scene_copy.h"
#include "host/inspector/tab.h"
#include "jsr184/scene/mesh.h"
#include "oem/micro3d/data/figure.h"

namespace softkey::host::inspector {
namespace {

struct SceneRow {
    uint32_t handle = 0;
    std::string name;
    std::string place;
    size_t triangles = 0;
    std::vector<SceneRow> children;
};

SceneRow rowOf(m3g::Node& node) {
    SceneRow row{vm::NativeHeap::handleOf(node), m3g::typeName(node.type())};
    if (node.userId != 0) row.name += fmt::format(", user ID {}", node.userId);
    if (!node.rendered) row.name += ", hidden";
    const m3g::Vec4 origin = node.composite()[3];
    row.place = fmt::format("{:.4g}, {:.4g}, {:.4g}", origin.x, origin.y, origin.z);
    if (const m3g::Mesh* mesh = m3g::asMesh(node)) {
        for (const m3g::Submesh& submesh : mesh->submeshes) row.triangles += submesh.triangles->triangles->size() / 3;
    }
    for (m3g::Node* child : node.children()) row.triangles += row.children.emplace_back(rowOf(*child)).triangles;
    return row;
}

class ScenesTab : public Tab {
    void refresh(Subject& subject) override {
        roots_.clear();
        copy_.reset();
        vm::NativeObject* chosen = nullptr;
        for (vm::NativeObject* object : subject.look.nativeObjects()) {
            const uint32_t handle = vm::NativeHeap::handleOf(*object);
            if (auto* node = dynamic_cast<m3g::Node*>(object)) {
                if (!node->parent) roots_.push_back(rowOf(*node));
            } else if (const auto* figure = dynamic_cast<const micro3d::Figure*>(object)) {
                roots_.push_back({handle, fmt::format("Figure, bones: {}", figure->bones.size()), "",
                                  figure->model->polygons.size()});
            } else {
                continue;
            }
            if (handle == chosen_) chosen = object;
        }
        std::ranges::stable_sort(roots_, std::greater(), &SceneRow::triangles);
        if (!chosen) chosen_ = roots_.empty() ? 0 : roots_.front().handle;
        attempt([&] {
            if (!chosen) return;
            copy_ = std::make_unique<SceneCopy>(subject.look, *chosen);
            copy_->view().orbit(turn_.x, turn_.y);
            copy_->view().zoom(zoom_);
        });
        isStale_ = true;
    }

    void draw(Subject& subject) override {
        if (roots_.empty()) {
            return paragraph("The game holds no M3G nodes and no Mascot Capsule figures.", kFaintInk,
                             subject.desktop.gui.small());
        }
        drawPicture(subject);
        label(subject, fault_.empty() ? "Drag to turn it, and roll the wheel to come closer." : fault_,
              fault_.empty() ? kFaintInk : kAlarm);
        if (!beginTable("nodes", {{"Node", 3}, {"Polygons", 1}, {"Place in its parent", 2}})) return;
        for (const SceneRow& root : roots_) drawRow(subject, root);
        ImGui::EndTable();
    }

    template <class Action>
    void attempt(const Action& action) {
        fault_.clear();
        try {
            action();
        } catch (const std::runtime_error& error) {
            fault_ = std::string("It cannot be drawn: ") + error.what();
            copy_.reset();
        }
    }

    void drawPicture(Subject& subject) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 size{std::max(em(4), ImGui::GetContentRegionAvail().x), em(17)};
        ImGui::InvisibleButton("picture", size);
        if (copy_) followMouse(copy_->view());
        if (copy_ && std::exchange(isStale_, false)) {
            attempt([&] {
                const Bitmap picture = copy_->view().draw(Time(0), static_cast<int>(size.x), static_cast<int>(size.y));
                picture_ = subject.desktop.window.makeTexture(picture);
            });
        }
        if (copy_) ImGui::GetWindowDrawList()->AddImage(textureId(picture_), at, offset(at, size.x, size.y));
    }

    void followMouse(View& view) {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemActive() && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
            const ImVec2 turn{-io.MouseDelta.x / 2, -io.MouseDelta.y / 2};
            view.orbit(turn.x, turn.y);
            turn_ = offset(turn_, turn.x, turn.y);
            isStale_ = true;
        }
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
            const float factor = io.MouseWheel > 0 ? 1.25F : 0.8F;
            view.zoom(factor);
            zoom_ = std::clamp(zoom_ * factor, 0.01F, 100.0F);
            isStale_ = true;
        }
    }

    void drawRow(Subject& subject, const SceneRow& row) {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_OpenOnArrow | ImGuiTreeNodeFlags_SpanFullWidth |
                                         (row.children.empty() ? ImGuiTreeNodeFlags_Leaf : 0) |
                                         (row.handle == chosen_ ? ImGuiTreeNodeFlags_Selected : 0);
        const bool isOpen =
            ImGui::TreeNodeEx(reinterpret_cast<void*>(uintptr_t{row.handle}), flags, "%s", row.name.c_str());
        if (ImGui::IsItemClicked() && !ImGui::IsItemToggledOpen()) {
            chosen_ = row.handle;
            zoom_ = 1;
        }
        ImGui::TableNextColumn();
        label(subject, row.triangles > 0 ? std::to_string(row.triangles) : "");
        ImGui::TableNextColumn();
        label(subject, row.place, kFaintInk);
        if (!isOpen) return;
        for (const SceneRow& child : row.children) drawRow(subject, child);
        ImGui::TreePop();
    }

    std::vector<SceneRow> roots_;
    uint32_t chosen_ = 0;
    std::unique_ptr<SceneCopy> copy_;
    std::string fault_;
    Texture picture_;
    bool isStale_ = true;
    ImVec2 turn_;
    float zoom_ = 1;
};

}  // namespace

std::unique_ptr<Tab> scenesTab() {
    return std::make_unique<ScenesTab>();
}

}  // namespace softkey::host::inspector
