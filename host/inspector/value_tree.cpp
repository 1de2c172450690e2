#include "host/inspector/value_tree.h"

#include <fmt/core.h>

#include "base/text.h"
#include "vm/classfile/java_names.h"
#include "vm/value_path.h"

namespace softkey::host::inspector {
namespace {

constexpr size_t kMostRowsInRange = 100;

std::string summaryOf(const vm::Reflection& look, vm::Value value) {
    constexpr size_t kShownElements = 8;
    if (value.type == 'C' && value.bits > ' ')
        return fmt::format("{} '{}'", value.text(), toUtf8(std::u16string(1, static_cast<char16_t>(value.bits))));
    if (value.isNumber()) return value.text();
    const vm::Holder holder = look.holderOf(value.object());
    if (!holder.type) return "null";
    if (const auto text = look.textOf(holder.object)) return '"' + toUtf8(text->substr(0, kLongestName)) + '"';
    std::string summary = classNameOf(*holder.type);
    if (!holder.isArray()) return summary;
    const size_t count = look.memberCount(holder);
    summary.insert(summary.find('[') + 1, std::to_string(count));
    for (size_t index = 0; !holder.type->elementClass && index < std::min(count, kShownElements); ++index) {
        summary += (index == 0 ? "  " : ", ") + look.member(holder, index).read().text();
    }
    return summary + (!holder.type->elementClass && count > kShownElements ? ", …" : "");
}

void drawMember(Subject& subject, vm::Holder holder, size_t index, const std::string& holderPath) {
    const vm::Reflection& look = subject.look;
    const std::string name =
        holder.isArray() ? fmt::format("[{}]", index) : vm::javaName(look.fieldsOf(holder)[index]->info->name);
    const vm::Value value = look.member(holder, index).read();
    const bool hasPath = !holderPath.empty() && (!value.isNumber() || vm::isAssignable(look, holder, index));
    drawValue(subject, index, name, value, hasPath ? holderPath + vm::pathStepOf(look, holder, index) : "");
}

void drawRange(Subject& subject, vm::Holder holder, const std::string& path, size_t first, size_t end) {
    size_t stride = 1;
    while (holder.isArray() && end - first > stride * kMostRowsInRange) stride *= kMostRowsInRange;
    for (size_t index = first; index < end; index += stride) {
        const size_t partEnd = std::min(end, index + stride);
        if (stride == 1) {
            drawMember(subject, holder, index, path);
        } else if (branchRow(subject, index, fmt::format("[{} to {}]", index, partEnd - 1), "")) {
            drawRange(subject, holder, path, index, partEnd);
            ImGui::TreePop();
        }
    }
}

}  // namespace

std::string classNameOf(const vm::Class& type) {
    return type.isArray() ? vm::javaTypeName(type.name) : vm::javaName(type.name);
}

void drawValue(Subject& subject, uint64_t id, std::string_view name, vm::Value value, const std::string& path) {
    const vm::Holder holder = subject.look.holderOf(value.object());
    const std::string summary = summaryOf(subject.look, value);
    if (!holder.type || subject.look.textOf(holder.object) || subject.look.memberCount(holder) == 0) {
        const bool canChoose = value.isNumber() && vm::isValuePath(path);
        if (leafRow(subject, id, name, summary, canChoose && path == subject.chosenPath) && canChoose)
            subject.chosenPath = path;
    } else if (branchRow(subject, id, name, summary)) {
        drawMembers(subject, holder, path);
        ImGui::TreePop();
    }
}

void drawMembers(Subject& subject, vm::Holder holder, const std::string& path) {
    drawRange(subject, holder, path, 0, subject.look.memberCount(holder));
}

}  // namespace softkey::host::inspector
