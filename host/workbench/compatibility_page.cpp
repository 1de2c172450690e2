// The page holds its titles as compact JSON. Its script makes rows for only those that are in view, and sets all text
// as text, never as markup.

#include <fmt/core.h>

#include "host/workbench/compatibility_assets.h"
#include "host/workbench/reports.h"

namespace softkey::host {
namespace {

// In the order in which the script names them.
Json compactCase(const Result& result) {
    Json warnings = Json::array();
    for (const Warning& warning : result.warnings) warnings.push_back({warning.kind, warning.detail});
    std::string part = result.midletName == result.suite ? "" : result.midletName;
    if (!result.script.empty()) part = result.script;
    const bool works = result.verdict == Verdict::Plays;
    return {static_cast<int>(result.rating),
            result.isRatedByCurator ? 1 : 0,
            result.file,
            result.sha256,
            part,
            result.build.version,
            result.screen.empty() ? "" : buildSummary(result.build),
            result.duplicateOf.empty() ? 0 : 1,
            warnings,
            result.note,
            works ? "" : result.reason,
            result.bestPicture()};
}

}  // namespace

std::string writeCompatibilityPage(const Findings& findings) {
    std::string data;
    for (const std::vector<size_t>& members : findings.titles) {
        const Result& first = findings.results[members.front()];
        Json cases = Json::array();
        for (const size_t member : members) cases.push_back(compactCase(findings.results[member]));
        const Json title = Json::array({first.titleName, first.build.vendor, cases});
        data += data.empty() ? "" : ",\n";
        // Nothing in the data may end the element that holds it.
        for (const char c : title.dump(-1, ' ', false, Json::error_handler_t::replace)) {
            data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
        }
    }
    return fmt::format(kCompatibilityPage, fmt::arg("style", kCompatibilityStyle), fmt::arg("version", SOFTKEY_VERSION),
                       fmt::arg("ratings", Json(kRatingNames).dump()), fmt::arg("titles", data),
                       fmt::arg("script", kCompatibilityScript));
}

}  // namespace softkey::host
