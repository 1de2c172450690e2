#include "host/workbench/results_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "host/core/usage_error.h"

namespace softkey::host {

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

}  // namespace softkey::host
