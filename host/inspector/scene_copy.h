#pragma once

#include <map>

#include "host/viewer/model.h"
#include "host/viewer/view.h"
#include "vm/reflection.h"

namespace softkey::host::inspector {

// An M3G node or a Mascot Capsule figure as it stands, to be drawn from outside. It is a copy, since drawing marks
// textures and vertices as seen, and the game is charged by those marks.
class SceneCopy final : private vm::Tracer {
public:
    // Throws a std::runtime_error for a scene that cannot be drawn.
    SceneCopy(const vm::Reflection& look, vm::NativeObject& original);

    View& view() { return *view_; }

private:
    void visit(vm::Ref& /*object*/) override {}
    vm::NativeObject* visit(vm::NativeObject* original) override;

    std::map<const vm::NativeObject*, std::unique_ptr<vm::NativeObject>> copies_;
    std::vector<vm::NativeObject*> untraced_;
    Model model_;
    std::unique_ptr<View> view_;
};

}  // namespace softkey::host::inspector
