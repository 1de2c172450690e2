#include "host/workbench/findings.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/os/files.h"
#include "base/text.h"
#include "host/core/titles/titles.h"
#include "host/core/usage_error.h"

namespace softkey::host {

void Findings::groupByTitle() {
    // A JAR is described by its first case, since its MIDlets may have been given different screens.
    std::map<std::string, Build> byHash;
    std::map<std::string, const Result*> originals;
    std::vector<const Build*> builds;
    builds.reserve(results.size());
    for (Result& result : results) {
        const std::string& hash = result.sha256.empty() ? result.id : result.sha256;
        Build& build = byHash.try_emplace(hash, result.build).first->second;
        build.sha256 = hash;
        builds.push_back(&build);
        const Result* const original =
            originals.emplace(fmt::format("{} {} {}", hash, result.midlet, result.script), &result).first->second;
        result.duplicateOf = original == &result ? "" : original->id;
    }
    titles.clear();
    for (const Title& title : groupTitles(builds)) {
        std::vector<size_t>& members = titles.emplace_back();
        for (const Title::Member& member : title.members) {
            members.push_back(member.index);
            results[member.index].titleName = builds[members.front()]->name;
            results[member.index].titleNumber = static_cast<int>(titles.size());
        }
    }
}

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

Findings readFindings(const std::string& folder) {
    const std::string path = folder + "/results.json";
    try {
        const Json json = readJsonFile(path);
        if (json.at("version") > Result::kVersion) throw UsageError("it is from a later release of Softkey");
        Findings findings;
        for (const Json& each : json.at("results")) findings.results.push_back(resultFromJson(each));
        if (!json.contains("shard")) return findings;
        const Json& shard = json.at("shard");
        findings.shard = ShardRecord{Shard::parse(shard.at("part").get<std::string>()), shard.at("conditions"),
                                     shard.at("files"), shard.at("places").get<std::vector<int64_t>>()};
        if (findings.shard->places.size() != findings.results.size()) throw UsageError("its shard lists other cases");
        return findings;
    } catch (const FileError& error) {
        throw UsageError(error.what());
    } catch (const std::exception& error) {
        throw UsageError(fmt::format("{} does not hold results: {}", path, error.what()));
    }
}

std::string writeResultsJson(const Findings& findings) {
    Json json{{"version", Result::kVersion}, {"softkey", SOFTKEY_VERSION}};
    for (size_t verdict = 0; verdict < std::size(kVerdictNames); ++verdict) {
        json["summary"][std::string(kVerdictNames[verdict])] = findings.count(static_cast<Verdict>(verdict));
    }
    for (size_t stage = 0; stage < std::size(kStageNames); ++stage) {
        json["stages"][std::string(kStageNames[stage])] =
            std::ranges::count(findings.results, static_cast<Stage>(stage), &Result::stage);
    }
    json["titles"] = findings.titles.size();
    if (const std::optional<ShardRecord>& record = findings.shard) {
        json["shard"] = {{"part", fmt::format("{}/{}", record->shard.index, record->shard.count)},
                         {"conditions", record->conditions},
                         {"files", record->files},
                         {"places", record->places}};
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
