#include "host/inspector/number_field.h"

#include "base/text.h"
#include "host/core/usage_error.h"
#include "vm/value_path.h"

namespace softkey::host::inspector {

std::optional<std::string> typedNumber(std::string_view text) {
    std::string number = asciiLower(trim(text));
    if (number.starts_with('+')) number.erase(0, 1);
    // A game may show 12500 as "12,500" or "12 500".
    for (size_t at = number.size(); at-- > 1;) {
        const size_t digits = std::min(number.find_first_not_of("0123456789", at + 1), number.size()) - at - 1;
        if ((number[at] == ',' || number[at] == ' ') && digits > 0 && digits % 3 == 0) number.erase(at, 1);
    }
    std::ranges::replace(number, ',', '.');
    try {
        checkValueText(number);
        return number;
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

bool numberField(const char* id, std::string& text, const char* hint, float width) {
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleColor(ImGuiCol_Text, typedNumber(text) || text.empty() ? kInk : kAlarm);
    const bool isEntered = textField(id, text, hint);
    ImGui::PopStyleColor();
    return isEntered;
}

std::string fittedPath(std::string path, float width) {
    constexpr size_t kMostLetters = 150;
    if (ImGui::CalcTextSize(path.c_str()).x <= width) return path;
    path.erase(0, path.size() - std::min(path.size(), kMostLetters));
    while (!path.empty() && ImGui::CalcTextSize(("…" + path).c_str()).x > width) path.erase(0, 1);
    return "…" + path;
}

std::string currentValueAt(const Subject& subject, const std::string& path) {
    const std::optional<vm::Variable> variable = vm::findValue(subject.look, path);
    return variable ? variable->read().text() : "not there";
}

}  // namespace softkey::host::inspector
