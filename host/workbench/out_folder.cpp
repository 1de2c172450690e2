#include "host/workbench/out_folder.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/file_status.h"
#include "base/os/files.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr const char* kUnfinishedMarker = "/unfinished";

}  // namespace

void ResultSlot::store(const Result& result) const {
    writeFile(path,
              jsonText({{"version", Result::kVersion}, {"fingerprint", fingerprint}, {"result", toJson(result)}}));
}

OutFolder::OutFolder(const TestOptions& options)
    : path_(options.out),
      marker_(path_ + kUnfinishedMarker),
      conditions_(fmt::format("{} {} {} {}", programStamp(), conditionsOf(options), options.cpuLimit.count(),
                              options.memoryLimit)) {
    prepareToWrite(path_ + "/results.json");
    lock_ = tryToLock(marker_);
    if (!lock_) throw UsageError(path_ + ": another run is writing there");
    // The marker is as old as the run, so what an earlier, complete run left is not taken for this one's.
    conditions_ += fileStamp(marker_);
}

void OutFolder::prepare(const Case& testCase) const {
    const std::filesystem::path folder = path_ + "/" + caseFolder(testCase.id);
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
}

ResultSlot OutFolder::slotFor(const Case& testCase) const {
    return {resultPath(testCase), fingerprint(testCase)};
}

std::optional<Result> OutFolder::load(const Case& testCase) const {
    try {
        const Json json = readJsonFile(resultPath(testCase));
        if (json.at("fingerprint") == fingerprint(testCase)) return resultFromJson(json.at("result"));
    } catch (const std::exception&) {
        // It is absent or damaged, and the case is simply run again.
    }
    return std::nullopt;
}

void OutFolder::markComplete() const {
    std::error_code resumedInstead;
    std::filesystem::remove(marker_, resumedInstead);
}

bool OutFolder::isComplete(const std::string& path) {
    return pathExists(path + "/results.json") && !pathExists(path + kUnfinishedMarker);
}

std::string OutFolder::fingerprint(const Case& testCase) const {
    return sha256Hex(
        asBytes(fmt::format("{} {} {} {} {}", conditions_, testCase.sha256, gameStamp(testCase.path),
                            fileStamp(testCase.run.script), fileStamp(settingsPathBeside(testCase.path)))));
}

std::string OutFolder::resultPath(const Case& testCase) const {
    return path_ + "/" + caseFolder(testCase.id) + "/result.json";
}

}  // namespace softkey::host
