#include <fmt/core.h>

#include "host/inspector/value_tree.h"
#include "vm/classfile/java_names.h"

namespace softkey::host::inspector {
namespace {

struct ShownLocal {
    std::string name;
    char type;
};

// By slot. Without the compiler's names, only the arguments and the objects are known to hold anything.
std::map<size_t, ShownLocal> localsOf(const vm::Reflection& look, const vm::CallFrame& frame) {
    const vm::Method& method = *frame.method;
    std::map<size_t, ShownLocal> locals;
    size_t slot = 0;
    if (!method.access().isStatic()) locals[slot++] = {"this", 'L'};
    int number = 0;
    for (const std::string_view type : vm::parseMethodType(method.info->descriptor).parameters) {
        locals[slot] = {fmt::format("argument {}", ++number), vm::Value::typeOf(type)};
        slot += vm::slotsOf(type);
    }
    for (; slot < method.info->localCount; ++slot) {
        if (look.local(frame, slot, 'L')) locals[slot] = {fmt::format("local {}", slot), 'L'};
    }
    const int offset = frame.site().offset;
    for (const vm::LocalName& local : method.owner->file->localsOf(*method.info)) {
        if (offset >= local.start && offset < local.start + local.length)
            locals[local.slot] = {vm::javaName(local.name), vm::Value::typeOf(local.descriptor)};
    }
    return locals;
}

void drawFrame(Subject& subject, size_t depth, const vm::CallFrame& frame) {
    const vm::Method& method = *frame.method;
    const int line = method.info->lineAt(frame.site().offset);
    const std::string place = line > 0 ? fmt::format("line {}", line) : fmt::format("bytecode {}", frame.site().offset);
    const std::string name = method.fullName();
    const size_t packageEnd = method.owner->name.rfind('/') + 1;
    if (!branchRow(subject, depth, vm::javaMethodName(name.substr(packageEnd), method.info->descriptor), place)) return;
    for (const auto& [slot, local] : localsOf(subject.look, frame)) {
        if (const auto variable = subject.look.local(frame, slot, local.type))
            drawValue(subject, slot, local.name, variable->read());
    }
    ImGui::TreePop();
}

class ThreadsTab : public Tab {
    void draw(Subject& subject) override {
        constexpr size_t kMostShownFrames = 100;
        if (!beginTable("threads", {{"Thread", 1}, {"", 1}})) return;
        for (const vm::Thread* thread : subject.look.threads()) {
            const std::string name = subject.look.nameOf(*thread) + (thread->isSystem ? " (the phone's)" : "");
            if (!branchRow(subject, thread->id, name, subject.look.stateOf(*thread), ImGuiTreeNodeFlags_DefaultOpen))
                continue;
            const std::vector<const vm::CallFrame*> frames = subject.look.framesOf(*thread);
            for (size_t index = 0; index < std::min(frames.size(), kMostShownFrames); ++index) {
                drawFrame(subject, frames.size() - index, *frames[index]);
            }
            ImGui::TreePop();
        }
        ImGui::EndTable();
    }
};

}  // namespace

std::unique_ptr<Tab> threadsTab() {
    return std::make_unique<ThreadsTab>();
}

}  // namespace softkey::host::inspector
