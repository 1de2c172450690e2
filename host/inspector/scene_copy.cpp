#include "host/inspector/scene_copy.h"

#include "host/viewer/figure_view.h"
#include "host/viewer/model_view.h"

namespace softkey::host::inspector {
namespace {

// Only the figure's Java object knows them.
std::vector<micro3d::Texture> texturesOf(const vm::Reflection& look, const micro3d::Figure& figure) {
    const vm::Holder peer = look.holderOf(figure.peer);
    if (!peer.type) return {};
    vm::Holder list;
    for (const vm::Field* field : look.fieldsOf(peer)) {
        if (field->owner->isLibrary && field->info->name == "textures")
            list = look.holderOf(look.field(peer.object, *field).read().object());
    }
    const std::vector<vm::NativeObject*> natives = look.nativeObjects();
    const size_t count = list.isArray() ? std::min<size_t>(look.memberCount(list), micro3d::Model::kMaxTextures) : 0;
    std::vector<micro3d::Texture> textures;
    for (size_t index = 0; index < count; ++index) {
        const auto found =
            std::ranges::find(natives, look.member(list, index).read().object(), &vm::NativeObject::peer);
        const auto* texture = found == natives.end() ? nullptr : dynamic_cast<const micro3d::Texture*>(*found);
        if (!texture || texture->isDisposed()) break;
        textures.push_back(*texture);
    }
    return textures;
}

}  // namespace

SceneCopy::SceneCopy(const vm::Reflection& look, vm::NativeObject& original) {
    if (const auto* figure = dynamic_cast<const micro3d::Figure*>(&original)) {
        view_ = std::make_unique<FigureView>(*figure, texturesOf(look, *figure));
        return;
    }
    model_.file.roots = {static_cast<m3g::Node*>(visit(&original))};
    while (!untraced_.empty()) {
        vm::NativeObject* const copy = untraced_.back();
        untraced_.pop_back();
        auto* const object = dynamic_cast<m3g::Object3D*>(copy);
        // The view would otherwise play the animation from its start.
        if (object) object->tracks.clear();
        if (object) model_.file.objects.push_back(object);
        copy->trace(*this);
    }
    view_ = std::make_unique<ModelView>(model_, true);
}

vm::NativeObject* SceneCopy::visit(vm::NativeObject* original) {
    std::unique_ptr<vm::NativeObject>& copy = copies_[original];
    if (!copy) untraced_.push_back((copy = original->clone()).get());
    return copy.get();
}

}  // namespace softkey::host::inspector
