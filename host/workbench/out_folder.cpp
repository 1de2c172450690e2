#include "host/workbench/out_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "host/settings/values.h"
#include "vm/support/files.h"

namespace softkey::host {
namespace {

std::string stampOf(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "absent";
    return fmt::format("{}@{}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

}  // namespace

OutFolder::OutFolder(const TestOptions& options)
    : path_(options.out),
      marker_(path_ + "/unfinished"),
      conditions_(fmt::format("{} {} {} {} {} {}", stampOf("/proc/self/exe"), options.duration.count(), options.seed,
                              options.cpuLimit.count(), options.memoryLimit, options.checksRestore)) {
    prepareToWrite(path_ + "/results.json");
    lock_ = open(marker_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock_ < 0) throw UsageError(fmt::format("{}: {}", marker_, std::strerror(errno)));
    if (lockf(lock_, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
        close(lock_);
        throw UsageError(path_ + ": another run is writing there");
    }
    // The marker is as old as the run, so what an earlier, complete run left is not taken for this one's.
    conditions_ += stampOf(marker_);
}

OutFolder::~OutFolder() {
    close(lock_);
}

void OutFolder::prepare(const Case& testCase) const {
    const std::filesystem::path folder = path_ + "/" + caseFolder(testCase.id);
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
}

void OutFolder::store(const Case& testCase, const Result& result) const {
    const Json json{{"version", Result::kVersion}, {"fingerprint", fingerprint(testCase)}, {"result", toJson(result)}};
    writeFile(resultPath(testCase), jsonText(json));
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
    unlink(marker_.c_str());
}

std::string OutFolder::fingerprint(const Case& testCase) const {
    const std::string stem = std::filesystem::path(testCase.path).replace_extension();
    return sha256Hex(
        asBytes(fmt::format("{} {} {} {} {} {}", conditions_, testCase.sha256, stampOf(testCase.path),
                            stampOf(testCase.run.script), stampOf(stem + ".jad"), stampOf(stem + ".toml"))));
}

std::string OutFolder::resultPath(const Case& testCase) const {
    return path_ + "/" + caseFolder(testCase.id) + "/result.json";
}

}  // namespace softkey::host
