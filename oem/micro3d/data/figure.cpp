#include "oem/micro3d/data/figure.h"

#include "vm/native/java_error.h"

namespace softkey::micro3d {

Figure::Figure(Model content) : model(std::move(content)) {
    pose({}, 0);
}

void Figure::pose(const Action& action, int32_t fixedFrame) {
    bones.clear();
    for (const Model::Bone& bone : model->bones) {
        const size_t index = bones.size();
        const Mat4 atRest = bone.parent < 0 ? bone.rest : bones[bone.parent] * bone.rest;
        bones.push_back(index < action.motions.size() ? atRest * action.motions[index].at(fixedFrame) : atRest);
    }
    patterns = action.patternsAt(fixedFrame).value_or(patterns);
}

void Figure::dispose() {
    model = {};
    bones = {};
}

const Action& ActionTable::at(int32_t index) const {
    if (index < 0 || index >= std::ssize(actions->list)) throw vm::IllegalArgumentError("there is no such action");
    return actions->list[index];
}

}  // namespace softkey::micro3d
