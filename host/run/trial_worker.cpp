#include "host/run/trial_worker.h"

#include <filesystem>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/process.h"
#include "base/os/sandbox/sandbox.h"
#include "base/os/scratch_folder.h"
#include "host/core/fitting/fitting.h"
#include "host/run/json.h"
#include "host/run/terminal.h"

namespace softkey::host {
namespace {

bool areTrialWorkersEnabled = false;

// The worker leaves its answer in a cache of its own, since the user's may not be writable.
std::optional<Fit> findFitInWorker(const std::string& path, const PhoneSetup& phone, const std::string& key) {
    const ScratchFolder folder;
    const Json job{
        {"game", path}, {"settings", phone.settings.entries()}, {"midlet", phone.midlet}, {"folder", folder.path()}};
    tellIfSandboxIsWeak();
    ChildProcess worker = ChildProcess::startSelf({kTrialCommand});
    worker.write(asText(Json::to_cbor(job)));
    const ProcessEnding ending = worker.wait();
    if (!ending.succeeded) tell("the screen is only a guess, since its trial runs ended with " + ending.cause);
    return FitCache{folder.path(), programStamp()}.read(key);
}

}  // namespace

void enableTrialWorkers() {
    areTrialWorkersEnabled = wantsSandbox();
}

std::shared_ptr<const Game> fitGameInWorker(const std::string& path, const PhoneSetup& phone) {
    // A worker opens the game again, and would wait for ever on a pipe that has been read.
    std::error_code absent;
    const bool isPipe = std::filesystem::is_other(toPath(path), absent);
    if (!areTrialWorkersEnabled || isPipe) return fitGame(phone.game, phone.settings, phone.midlet);
    return fitGameBy(phone.game, phone.settings, phone.midlet, FitCache::usual(),
                     [&](const std::string& key) { return findFitInWorker(path, phone, key); });
}

int runTrialWorker() {
    becomeWorker(std::chrono::minutes(2));
    const Json job = Json::from_cbor(readStandardInput());
    GameSettings settings;
    for (const auto& [name, value] : job.at("settings").items()) settings.set(name, value);
    const std::shared_ptr<const Game> game = openGame(job.at("game"));
    const FitCache answer{job.at("folder"), programStamp()};
    enterSandbox({.ownFolders = {answer.folder}});
    fitGame(game, settings, job.at("midlet"), answer);
    return 0;
}

}  // namespace softkey::host
