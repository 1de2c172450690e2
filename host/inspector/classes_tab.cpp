#include <fmt/core.h>

#include "host/inspector/value_tree.h"
#include "vm/classfile/java_names.h"
#include "vm/value_path.h"

namespace softkey::host::inspector {
namespace {

class ClassesTab : public Tab {
    bool listsNumbers() const override { return true; }

    void refresh(Subject& subject) override {
        classes_.clear();
        for (const auto& type : subject.look.classes()) {
            if (!type->isArray()) classes_.emplace(classNameOf(*type), type.get());
        }
    }

    void draw(Subject& subject) override {
        ImGui::Checkbox("The phone's too", &showsLibrary_);
        ImGui::SameLine();
        const std::string filter = filterField(filter_, "Part of a name");
        if (!beginTable("classes", {{"Loaded class", 1}, {"", 1}})) return;
        for (const auto& [name, type] : classes_) {
            if ((type->isLibrary && !showsLibrary_) || !passesFilter(name, filter)) continue;
            if (!branchRow(subject, type->id, name, kindOf(*type))) continue;
            drawClass(subject, *type);
            ImGui::TreePop();
        }
        ImGui::EndTable();
    }

    static std::string kindOf(const vm::Class& type) {
        if (type.access.isInterface()) return "interface";
        return type.lineage.size() > 2 ? "extends " + classNameOf(*type.super) : "";
    }

    static void drawClass(Subject& subject, const vm::Class& type) {
        const vm::Holder statics{&type};
        if (const size_t count = subject.look.memberCount(statics);
            count > 0 &&
            branchRow(subject, 0, "Static fields", std::to_string(count), ImGuiTreeNodeFlags_DefaultOpen)) {
            drawMembers(subject, statics, type.isLibrary ? "" : vm::pathRootOf(statics));
            ImGui::TreePop();
        }
        if (!branchRow(subject, 1, "Methods", std::to_string(type.methods.size()))) return;
        for (const vm::Method& method : type.methods) {
            const std::string code = byteCount(method.info->bytecode.size()) + (method.code ? "" : ", never run");
            leafRow(subject, method.id, vm::javaMethodName(method.info->name, method.info->descriptor),
                    method.info->bytecode.empty() ? "no code" : code);
        }
        ImGui::TreePop();
    }

    std::multimap<std::string, const vm::Class*> classes_;
    std::string filter_;
    bool showsLibrary_ = false;
};

}  // namespace

std::unique_ptr<Tab> classesTab() {
    return std::make_unique<ClassesTab>();
}

}  // namespace softkey::host::inspector
