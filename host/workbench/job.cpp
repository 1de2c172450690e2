#include "host/workbench/job.h"

#include <fmt/core.h>

#include "base/os/environment.h"
#include "base/os/files.h"
#include "base/os/process.h"
#include "host/run/run.h"
#include "host/run/terminal.h"
#include "host/workbench/trial.h"

namespace softkey::host {

std::chrono::seconds workerCpuLimit(const TestOptions& options) {
    // A worker checks its time between steps, and stops with a full result. This is for one that is stuck inside a
    // step.
    constexpr std::chrono::seconds kGrace(5);
    return options.cpuLimit + kGrace;
}

// In CBOR, because JSON cannot hold a path that is not UTF-8.
std::string describeJob(const Case& testCase, const ResultSlot& slot) {
    const Json job{{"label", toJson(Result::of(testCase, {}))},
                   {"game", testCase.path},
                   {"script", testCase.run.script},
                   {"refusal", testCase.refusal},
                   {"slot", slot.path},
                   {"fingerprint", slot.fingerprint}};
    return std::string(asText(Json::to_cbor(job)));
}

int runJob(const TestOptions& options) {
    becomeWorker(workerCpuLimit(options));
    // The jobs already fill the cores, and llvmpipe's own threads would only contend with them.
    if (environmentVariable("LP_NUM_THREADS").empty()) setEnvironmentVariable("LP_NUM_THREADS", "0");
    const Json job = Json::from_cbor(readStandardInput());
    Case testCase{resultFromJson(job.at("label")), job.at("game"), {}, job.at("refusal")};
    Result result = Result::of(testCase, {Verdict::NotAMidlet, testCase.refusal});
    try {
        if (testCase.refusal.empty()) {
            testCase.run = runOptionsFor(testCase.path, testCase.midlet, job.at("script"), options);
            testCase.run.sandbox = Sandbox{.ownFolders = {options.out + "/" + caseFolder(testCase.id)}};
            result = runTrial(testCase, options);
        }
    } catch (const FileError& error) {
        tell(error.what());
        return kExitUnusable;
    } catch (const std::exception& error) {
        result = Result::of(testCase, {Verdict::Crashed, fmt::format("Softkey could not run it: {}", error.what())});
    }
    ResultSlot{job.at("slot"), job.at("fingerprint")}.store(result);
    return kExitFine;
}

}  // namespace softkey::host
