#include "host/workbench/findings.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "host/core/titles/titles.h"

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

}  // namespace softkey::host
