#include "host/workbench/findings.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"

namespace softkey::host {

int Findings::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(results, verdict, &Result::verdict));
}

int Findings::failureCount() const {
    return static_cast<int>(std::ranges::count_if(results, &Result::hasFailed));
}

int Findings::regressionCount() const {
    return changes ? static_cast<int>(std::ranges::count(*changes, Change::Kind::Regression, &Change::kind)) : 0;
}

std::vector<Findings::MissingApi> Findings::missingApis() const {
    std::map<std::string, std::set<std::string>> needing;
    std::map<std::string, std::set<std::string>> referring;
    for (const Result& result : results) {
        for (const std::string& api : result.apisNeeded) needing[api].insert(result.file);
        for (const std::string& api : result.apisNeeded) referring[api].insert(result.file);
        for (const std::string& api : result.apisReferred) referring[api].insert(result.file);
    }
    std::vector<MissingApi> ranking;
    ranking.reserve(referring.size());
    for (const auto& [api, files] : referring) {
        ranking.push_back({api, static_cast<int>(needing[api].size()), static_cast<int>(files.size())});
    }
    std::ranges::stable_sort(ranking, std::greater(),
                             [](const MissingApi& api) { return std::pair(api.neededBy, api.referredBy); });
    return ranking;
}

std::string writeResultsJson(const Findings& findings) {
    Json json{{"version", Result::kVersion}, {"softkey", SOFTKEY_VERSION}};
    for (size_t verdict = 0; verdict < std::size(kVerdictNames); ++verdict) {
        json["summary"][std::string(kVerdictNames[verdict])] = findings.count(static_cast<Verdict>(verdict));
    }
    json["failed"] = findings.failureCount();
    json["missing_apis"] = Json::array();
    for (const Findings::MissingApi& api : findings.missingApis()) {
        json["missing_apis"].push_back(
            {{"name", api.name}, {"needed_by", api.neededBy}, {"referred_by", api.referredBy}});
    }
    if (findings.changes) {
        Json& changes = json["changes"] = Json::array();
        for (const Change& each : *findings.changes) {
            changes.push_back({{"kind", toString(each.kind)},
                               {"id", each.id},
                               {"detail", each.detail},
                               {"before", each.before},
                               {"after", each.after},
                               {"difference", each.difference}});
        }
    }
    Json& results = json["results"] = Json::array();
    for (const Result& result : findings.results) results.push_back(toJson(result));
    return jsonText(json);
}

std::string escapeMarkup(std::string_view text) {
    std::u16string escaped;
    for (const char16_t c : toUtf16(printable(text))) {
        switch (c) {
            case '&': escaped += u"&amp;"; break;
            case '<': escaped += u"&lt;"; break;
            case '>': escaped += u"&gt;"; break;
            case '"': escaped += u"&quot;"; break;
            case '\'': escaped += u"&#39;"; break;
            default: escaped += c >= 0xFFFE ? u'\uFFFD' : c;
        }
    }
    return toUtf8(escaped);
}

}  // namespace softkey::host
