#include <fmt/core.h>

#include "base/text.h"
#include "host/workbench/reports.h"

namespace softkey::host {
namespace {

std::string csvCell(std::string_view text) {
    std::string cell = printable(text);
    // A spreadsheet would run such a cell as a formula, quoted or not.
    const std::string_view start = trim(cell).substr(0, 1);
    if (cell.starts_with('\t') || start.find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
    // Some spreadsheets split at semicolons or tabs.
    if (cell.find_first_of("\",;\t\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string joined(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
    return text;
}

std::vector<std::pair<const char*, std::string>> csvColumns(const Result& result) {
    std::vector<std::string> warnings;
    warnings.reserve(result.warnings.size());
    for (const Warning& warning : result.warnings) warnings.push_back(warning.kind);
    return {
        {"id", result.id},
        {"file", result.file},
        {"sha256", result.sha256},
        {"title", result.titleName},
        {"title_number", std::to_string(result.titleNumber)},
        {"duplicate_of", result.duplicateOf},
        {"suite", result.suite},
        {"vendor", result.vendor},
        {"version", result.build.version},
        {"midlet", std::to_string(result.midlet)},
        {"midlet_name", result.midletName},
        {"script", result.script},
        {"verdict", std::string(toString(result.verdict))},
        {"failed", result.hasFailed() ? "true" : "false"},
        {"stage", std::string(toString(result.stage))},
        {"play_ms", result.playMs ? std::to_string(*result.playMs) : ""},
        {"warnings", joined(warnings)},
        {"rating", std::string(toString(result.rating))},
        {"rated_by", result.ratedBy()},
        {"note", result.note},
        {"reason", result.reason},
        {"device", result.device},
        {"screen", result.screen},
        {"languages", joined(result.build.languages)},
        {"apis_needed", joined(result.apisNeeded)},
        {"frames", std::to_string(result.frames)},
        {"frames_hash", result.framesHash},
        {"picture", result.bestPicture()},
    };
}

}  // namespace

std::string writeCsv(const Findings& findings) {
    std::string text;
    const auto endRow = [&text] { text.replace(text.size() - 1, 1, "\r\n"); };
    for (const auto& column : csvColumns({})) text += fmt::format("{},", column.first);
    endRow();
    for (const Result& result : findings.results) {
        for (const auto& column : csvColumns(result)) text += csvCell(column.second) + ',';
        endRow();
    }
    return text;
}

}  // namespace softkey::host
