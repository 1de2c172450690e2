#include "host/workbench/batch.h"

#include <fmt/core.h>

#include <deque>

#include "base/os/file_status.h"
#include "base/os/process.h"
#include "base/os/signals.h"
#include "host/run/terminal.h"
#include "host/workbench/job.h"
#include "host/workbench/out_folder.h"
#include "host/workbench/progress.h"
#include "host/workbench/publisher.h"
#include "host/workbench/trial.h"
#include "host/workbench/workers.h"

namespace softkey::host {
namespace {

constexpr int kWallTimePerCpuTime = 10;

class Batch {
public:
    Batch(const TestOptions& options, std::vector<Case> cases)
        : options_(options), cases_(std::move(cases)), folder_(options), results_(cases_.size()) {}

    // Gives nothing if it was interrupted.
    std::optional<std::vector<Result>> run() {
        std::deque<size_t> waiting;
        for (size_t job = 0; job < cases_.size(); ++job) {
            std::optional<Result> earlier = folder_.load(cases_[job]);
            if (earlier) results_[job] = std::move(*earlier);
            if (!earlier) waiting.push_back(job);
        }
        const size_t resumed = cases_.size() - waiting.size();
        if (resumed > 0) tell(fmt::format("resuming, with {} of {} already done", resumed, cases_.size()));

        Progress progress(cases_.size(), resumed);
        Workers workers({kWallTimePerCpuTime * workerCpuLimit(options_), options_.memoryLimit});
        const size_t jobs = options_.jobs > 0 ? options_.jobs : usableCores();
        while (!waiting.empty() || workers.running() > 0) {
            for (; !waiting.empty() && workers.running() < jobs; waiting.pop_front()) {
                const Case& next = cases_[waiting.front()];
                folder_.prepare(next);
                workers.start(waiting.front(), options_.workerArguments, describeJob(next, folder_.slotFor(next)));
            }
            const std::vector<Workers::Ending> endings = workers.poll();
            // The signal that stops this process may have ended workers too, and that is no fault of their games.
            if (isStopRequested()) return std::nullopt;
            for (const Workers::Ending& ending : endings) progress.add(results_[ending.job] = collect(ending));
        }
        return std::move(results_);
    }

    void markComplete() const { folder_.markComplete(); }

private:
    Result collect(const Workers::Ending& ending) const {
        const Case& testCase = cases_[ending.job];
        if (std::optional<Result> result = folder_.load(testCase)) return std::move(*result);
        Result result = Result::of(testCase, judgeEnding(ending));
        const std::string script = reproducingScript(testCase.id);
        if (pathExists(options_.out + "/" + script)) result.reproduce = script;
        folder_.slotFor(testCase).store(result);
        return result;
    }

    Judgement judgeEnding(const Workers::Ending& ending) const {
        switch (ending.kind) {
            case Workers::Ending::Kind::OutOfTime:
                return {Verdict::Hung, "its process was killed at the limit on time"};
            case Workers::Ending::Kind::OutOfMemory:
                return {Verdict::Crashed,
                        fmt::format("its process was killed for using more than {} MB", options_.memoryLimit >> 20)};
            default: return {Verdict::Crashed, "Softkey's process ended with " + ending.cause};
        }
    }

    const TestOptions& options_;
    std::vector<Case> cases_;
    OutFolder folder_;
    std::vector<Result> results_;
};

}  // namespace

int runBatch(const TestOptions& options) {
    const Publisher publisher(options);
    Plan plan = planCases(options);
    std::optional<ShardRecord> shard;
    if (options.shard) {
        shard = ShardRecord{*options.shard, conditionsOf(options), plan.files, {}};
        for (const Case& each : plan.cases) shard->places.push_back(each.place);
    }
    tellIfSandboxIsWeak();
    Batch batch(options, std::move(plan.cases));
    std::optional<std::vector<Result>> results = batch.run();
    if (!results) {
        tell("interrupted; the same command resumes it");
        return kExitInterrupted;
    }
    const int status = publisher.publish(std::move(*results), std::move(shard));
    batch.markComplete();
    return status;
}

}  // namespace softkey::host
