#include "host/workbench/publisher.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/text.h"
#include "host/run/run.h"
#include "host/run/terminal.h"
#include "host/workbench/reports.h"
#include "host/workbench/results_file.h"

namespace softkey::host {
namespace {

void printLine(const std::string& line) {
    writeToTerminal(Console::Stream::Out, printable(line));
}

void printSummary(const Findings& findings, const std::string& out) {
    for (const Result& result : findings.results) {
        if (!result.hasFailed()) continue;
        const bool byVerdict = result.failures.empty();
        printLine(fmt::format("{}: {}: {}", byVerdict ? toString(result.verdict) : "failed", result.id,
                              byVerdict ? result.reason : result.failures.front()));
    }
    for (const Result& result : findings.results) {
        if (result.hasFailed()) continue;
        for (const Warning& each : result.warnings) printLine(fmt::format("warning: {}: {}", result.id, each.detail));
    }
    for (const Change& change : findings.changes.value_or(std::vector<Change>())) {
        printLine(fmt::format("{}: {}: {}", toString(change.kind), change.id, change.detail));
    }
    std::string counts;
    for (size_t verdict = 0; verdict < std::size(kVerdictNames); ++verdict) {
        const int count = findings.count(static_cast<Verdict>(verdict));
        if (count > 0) counts += fmt::format(", {} {}", count, kVerdictNames[verdict]);
    }
    const std::string regressions = findings.changes ? fmt::format(", {} regressed", findings.regressionCount()) : "";
    printLine(fmt::format("{} run{}; {} failed{}. See {}/index.html", findings.results.size(), counts,
                          findings.failureCount(), regressions, out));
}

}  // namespace

Publisher::Publisher(const OutputOptions& options) : out_(options.out), ratings_(options.ratings, options.out) {
    if (!options.baseline.empty()) baseline_.emplace(options.baseline, options.out);
}

int Publisher::publish(std::vector<Result> results, std::optional<ShardRecord> shard) const {
    Findings findings{std::move(results), std::nullopt, std::move(shard)};
    for (Result& result : findings.results) ratings_.apply(result);
    findings.groupByTitle();
    if (baseline_) {
        findings.changes = baseline_->compare(findings.results);
        // What one shard lacks, another may have.
        if (findings.shard)
            std::erase_if(*findings.changes, [](auto& each) { return each.kind == Change::Kind::Removed; });
    }
    writeFile(out_ + "/junit.xml", writeJunit(findings));
    writeFile(out_ + "/index.html", writeGallery(findings));
    writeFile(out_ + "/compatibility.html", writeCompatibilityPage(findings));
    writeFile(out_ + "/results.csv", writeCsv(findings));
    writeFile(out_ + "/results.json", writeResultsJson(findings));
    printSummary(findings, out_);
    if (!findings.changes) return findings.failureCount() > 0 ? kExitFailed : kExitFine;
    const bool isIncomplete = std::ranges::count(*findings.changes, Change::Kind::Untested, &Change::kind) > 0;
    return isIncomplete || findings.regressionCount() > 0 ? kExitFailed : kExitFine;
}

}  // namespace softkey::host
