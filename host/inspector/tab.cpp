#include "host/inspector/tab.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>

#include "base/text.h"

namespace softkey::host::inspector {
namespace {

std::string asOneLine(std::string_view text) {
    constexpr size_t kLongestLine = 400;
    std::string line = excerpt(text, kLongestLine);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

bool drawNode(Subject& subject, uint64_t id, std::string_view name, ImGuiTreeNodeFlags flags) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    return ImGui::TreeNodeEx(reinterpret_cast<void*>(id), flags | ImGuiTreeNodeFlags_SpanFullWidth, "%s",
                             subject.desktop.gui.glyphsFor(asOneLine(name)));
}

}  // namespace

void label(Subject& subject, std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(subject.desktop.gui.glyphsFor(asOneLine(text)));
    ImGui::PopStyleColor();
}

std::string filterField(std::string& text, const char* hint) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    textField("##filter", text, hint);
    return asciiLower(trim(text));
}

bool passesFilter(std::string_view text, const std::string& filter) {
    return filter.empty() || asciiLower(text).find(filter) != std::string::npos;
}

std::string byteCount(size_t bytes) {
    if (bytes < 10'000) return fmt::format("{} byte{}", bytes, bytes == 1 ? "" : "s");
    return fmt::format("{} KiB", (bytes + 512) >> 10);
}

bool beginTable(const char* id, std::initializer_list<Column> columns, float height) {
    constexpr ImGuiTableFlags kFlags = ImGuiTableFlags_ScrollY | ImGuiTableFlags_Resizable | ImGuiTableFlags_RowBg;
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), kFlags, {0, height})) return false;
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const Column& column : columns) {
        ImGui::TableSetupColumn(column.heading, ImGuiTableColumnFlags_WidthStretch, column.weight);
    }
    ImGui::TableHeadersRow();
    return true;
}

bool branchRow(Subject& subject, uint64_t id, std::string_view name, std::string_view value, ImGuiTreeNodeFlags flags) {
    const bool isOpen = drawNode(subject, id, name, flags);
    ImGui::TableNextColumn();
    label(subject, value, kFaintInk);
    return isOpen;
}

bool leafRow(Subject& subject, uint64_t id, std::string_view name, std::string_view value, bool isSelected) {
    drawNode(
        subject, id, name,
        ImGuiTreeNodeFlags_Leaf | ImGuiTreeNodeFlags_NoTreePushOnOpen | (isSelected ? ImGuiTreeNodeFlags_Selected : 0));
    const bool isClicked = ImGui::IsItemClicked();
    if (ImGui::IsItemHovered() &&
        ImGui::CalcTextSize(asOneLine(name).c_str()).x > ImGui::GetContentRegionAvail().x - em(1.5F))
        ImGui::SetTooltip("%s", asOneLine(name).c_str());
    ImGui::TableNextColumn();
    label(subject, value, isSelected ? kAccent : kInk);
    return isClicked || ImGui::IsItemClicked();
}

}  // namespace softkey::host::inspector
