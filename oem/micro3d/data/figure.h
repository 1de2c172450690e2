#pragma once

#include "base/shared.h"
#include "oem/micro3d/data/actions.h"
#include "oem/micro3d/data/model.h"
#include "vm/native/native_object.h"

namespace softkey::micro3d {

// A model in one pose.
struct Figure : vm::Native<Figure> {
    static constexpr const char* kTypeName = "micro3d.Figure";

    Figure() = default;
    explicit Figure(Model content);

    // A bone that the action lacks goes back to rest.
    void pose(const Action& action, int32_t fixedFrame);
    // The Javadoc gives pattern n the bit n - 1, but the files that the maker's own tools write give it bit n.
    bool shows(int pattern) const { return pattern == 0 || (patterns >> pattern % 32 & 1); }
    void dispose();
    size_t extraBytes() const override { return model->bytes() + bones.size() * sizeof(Mat4); }
    void serialize(Archive& archive) override;

    Shared<Model> model;
    // From each bone's space to the figure's.
    std::vector<Mat4> bones;
    uint32_t patterns = 0;
};

struct ActionTable : vm::Native<ActionTable> {
    static constexpr const char* kTypeName = "micro3d.ActionTable";

    ActionTable() = default;
    explicit ActionTable(Actions content) : actions(std::move(content)) {}

    // Throws IllegalArgumentException if there is none.
    const Action& at(int32_t index) const;
    void dispose() { actions = {}; }
    size_t extraBytes() const override { return actions->bytes(); }
    void serialize(Archive& archive) override;

    Shared<Actions> actions;
};

}  // namespace softkey::micro3d
