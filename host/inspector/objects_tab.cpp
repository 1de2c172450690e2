#include <fmt/core.h>

#include <set>

#include "host/inspector/value_tree.h"
#include "vm/value_path.h"

namespace softkey::host::inspector {
namespace {

class ObjectsTab : public Tab {
    static constexpr size_t kMostListed = 200;

    struct Kind {
        size_t count = 0;
        size_t bytes = 0;
        // The places of the oldest among the watched objects.
        std::vector<size_t> listed;
    };

    bool listsNumbers() const override { return true; }

    void refresh(Subject& subject) override {
        const vm::Reflection& look = subject.look;
        watched_ = look.watch();
        kinds_.clear();
        whole_ = {};
        for (const vm::Ref object : look.objects()) {
            Kind& kind = kinds_[look.classOf(object)];
            for (Kind* each : {&kind, &whole_}) {
                ++each->count;
                each->bytes += look.sizeOf(object);
            }
            if (kind.listed.size() == kMostListed) continue;
            kind.listed.push_back(watched_->size());
            watched_->push_back(object);
        }
        byName_.clear();
        for (const auto& [type, kind] : kinds_) byName_.emplace(classNameOf(*type), type);
    }

    void draw(Subject& subject) override {
        const std::string filter = filterField(filter_, "Part of a class's name");
        if (!beginTable("objects", {{"Object", 1}, {"", 1}})) return;
        if (branchRow(subject, 0, "Held by the phone", "", ImGuiTreeNodeFlags_DefaultOpen)) {
            drawAnchors(subject, filter);
            ImGui::TreePop();
        }
        if (branchRow(subject, 1, "By class", describe(whole_), ImGuiTreeNodeFlags_DefaultOpen)) {
            for (const auto& [name, type] : byName_) {
                if (passesFilter(name, filter)) drawKind(subject, name, *type);
            }
            ImGui::TreePop();
        }
        ImGui::EndTable();
    }

    static std::string describe(const Kind& kind) { return fmt::format("{} in {}", kind.count, byteCount(kind.bytes)); }

    static void drawAnchors(Subject& subject, const std::string& filter) {
        std::set<const vm::Class*> shown;
        for (const vm::Ref anchor : subject.look.anchors()) {
            const vm::Holder holder = subject.look.holderOf(anchor);
            const std::string name = classNameOf(*holder.type);
            if (!shown.insert(holder.type).second || !passesFilter(name, filter)) continue;
            if (!branchRow(subject, holder.type->id, name, "extends " + classNameOf(*holder.type->super))) continue;
            drawMembers(subject, holder, vm::pathRootOf(holder));
            ImGui::TreePop();
        }
    }

    void drawKind(Subject& subject, const std::string& name, const vm::Class& type) {
        const Kind& kind = kinds_.at(&type);
        if (!branchRow(subject, type.id, name, describe(kind))) return;
        for (size_t index = 0; index < kind.listed.size(); ++index) {
            drawValue(subject, index, std::to_string(index + 1), vm::Value::of((*watched_)[kind.listed[index]]));
        }
        if (kind.count > kMostListed)
            leafRow(subject, kMostListed, fmt::format("{} more", kind.count - kMostListed), "");
        ImGui::TreePop();
    }

    vm::WatchList watched_;
    std::unordered_map<const vm::Class*, Kind> kinds_;
    std::multimap<std::string, const vm::Class*> byName_;
    Kind whole_;
    std::string filter_;
};

}  // namespace

std::unique_ptr<Tab> objectsTab() {
    return std::make_unique<ObjectsTab>();
}

}  // namespace softkey::host::inspector
