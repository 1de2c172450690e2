#include "host/workbench/merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/usage_error.h"
#include "host/run/terminal.h"
#include "host/workbench/out_folder.h"
#include "host/workbench/publisher.h"
#include "host/workbench/results_file.h"

namespace softkey::host {
namespace {

// What one run left in its folder.
struct Part {
    std::string folder;
    Findings findings;
};

bool isSameFolder(const std::string& one, const std::string& other) {
    std::error_code absent;
    return std::filesystem::equivalent(toPath(one), toPath(other), absent);
}

std::string listOfLostShards(const std::set<int>& present, int count) {
    constexpr int kMostRanges = 50;
    std::string list;
    int ranges = 0;
    for (int first = 1; first <= count; ++first) {
        if (present.contains(first)) continue;
        const auto next = present.upper_bound(first);
        const int last = next == present.end() ? count : *next - 1;
        if (++ranges > kMostRanges) return list + ",...";
        // Slurm's --array takes this form.
        list += fmt::format("{}{}{}", list.empty() ? "" : ",", first, last > first ? fmt::format("-{}", last) : "");
        first = last;
    }
    return list;
}

class Merger {
public:
    explicit Merger(std::string out) : out_(std::move(out)) {}

    void add(const std::string& folder) {
        if (!folders_.insert(absolutePath(toPath(folder + "/.")).lexically_normal()).second) return;
        if (!OutFolder::isComplete(folder)) {
            incomplete_.push_back(folder);
            return;
        }
        parts_.push_back({folder, readFindings(folder)});
    }

    // Throws unless the parts are whole runs, or all the shards of one.
    void check() const {
        const auto isShard = [](const Part& part) { return part.findings.shard.has_value(); };
        if (const auto first = std::ranges::find_if(parts_, isShard); first != parts_.end()) checkShards(*first);
        if (!incomplete_.empty()) throw UsageError(whyIncomplete(incomplete_.front()));
        for (const Part& part : parts_) {
            if (parts_.size() > 1 && isSameFolder(part.folder, out_))
                throw UsageError("--out is one of the folders to merge, whose own results would be lost");
        }
    }

    // In the order of a whole run. It brings each case's files into the output folder.
    std::vector<Result> gather() {
        std::vector<std::tuple<int64_t, const Part*, Result*>> cases;
        for (Part& part : parts_) {
            const std::optional<ShardRecord>& shard = part.findings.shard;
            for (size_t index = 0; index < part.findings.results.size(); ++index)
                cases.emplace_back(shard ? shard->places[index] : 0, &part, &part.findings.results[index]);
        }
        std::ranges::stable_sort(cases, {}, [](const auto& each) { return std::get<0>(each); });
        std::vector<Result> results;
        results.reserve(cases.size());
        for (const auto& [place, part, result] : cases) {
            adopt(*result, part->folder);
            results.push_back(std::move(*result));
        }
        return results;
    }

private:
    static std::string whyIncomplete(const std::string& folder) {
        if (!pathExists(folder)) return folder + ": no such folder";
        return folder + ": it holds no finished run of `softkey test`";
    }

    void checkShards(const Part& first) const {
        const ShardRecord& model = *first.findings.shard;
        std::map<int, const Part*> byIndex;
        std::set<int> present;
        for (const Part& part : parts_) {
            const std::optional<ShardRecord>& record = part.findings.shard;
            if (!record || record->shard.count != model.shard.count) {
                throw UsageError(
                    fmt::format("{} is one of {} shards, and {} is not", first.folder, model.shard.count, part.folder));
            }
            if (record->conditions != model.conditions) {
                throw UsageError(fmt::format("{} ran with {}, but {} with {}", first.folder, excerpt(model.conditions),
                                             part.folder, excerpt(record->conditions)));
            }
            if (const auto [other, isNew] = byIndex.emplace(record->shard.index, &part); !isNew) {
                throw UsageError(fmt::format("{} and {} are both shard {}/{}", other->second->folder, part.folder,
                                             record->shard.index, model.shard.count));
            }
            if (record->files != model.files) {
                tell(fmt::format("{} saw other files than {} did, so games may be missing or out of order", part.folder,
                                 first.folder));
            }
            present.insert(record->shard.index);
        }
        const int lost = model.shard.count - static_cast<int>(present.size());
        if (lost == 0) return;
        for (const std::string& folder : incomplete_) tell(whyIncomplete(folder));
        const std::string list = listOfLostShards(present, model.shard.count);
        if (lost == 1) {
            throw UsageError(fmt::format("shard {0}/{1} is missing; run `softkey test` again with --shard {0}/{1}",
                                         list, model.shard.count));
        }
        throw UsageError(
            fmt::format("shards {0} of {1} are missing; run `softkey test` again with --shard I/{1} for each", list,
                        model.shard.count));
    }

    void adopt(Result& result, const std::string& folder) {
        namespace fs = std::filesystem;
        const std::string oldFolder = caseFolder(result.id);
        // Whole runs of different folders may have games of one name.
        const std::string plainId = result.id;
        for (int uses = 2; !ids_.insert(asciiLower(result.id)).second; ++uses)
            result.id = fmt::format("{}~{}", plainId, uses);
        for (std::string* path : result.paths()) {
            if (!path->empty()) path->replace(0, oldFolder.size(), caseFolder(result.id));
        }
        if (isSameFolder(folder, out_)) return;
        const fs::path to = toPath(out_ + "/" + caseFolder(result.id));
        fs::remove_all(to);
        fs::create_directories(to);
        std::error_code absent;
        for (const fs::directory_entry& file : fs::directory_iterator(toPath(folder) / oldFolder, absent)) {
            if (fs::is_regular_file(file.symlink_status())) fs::copy_file(file.path(), to / file.path().filename());
        }
    }

    std::string out_;
    std::set<std::filesystem::path> folders_;
    std::vector<Part> parts_;
    std::vector<std::string> incomplete_;
    std::set<std::string> ids_;
};

}  // namespace

int mergeRuns(const std::vector<std::string>& folders, const OutputOptions& options) {
    const Publisher publisher(options);
    Merger merger(options.out);
    for (const std::string& folder : folders) merger.add(folder);
    merger.check();
    prepareToWrite(options.out + "/results.json");
    return publisher.publish(merger.gather());
}

}  // namespace softkey::host
