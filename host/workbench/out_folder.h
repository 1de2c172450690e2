#pragma once

#include "base/os/file_descriptor.h"
#include "host/workbench/result.h"

namespace softkey::host {

// Where one case's result goes.
struct ResultSlot {
    std::string path;
    // Stands for the game, the script, the options and the program.
    std::string fingerprint;

    void store(const Result& result) const;
};

// The folder that a run writes to. Until the run is complete it holds a marker, which lets the next one resume.
class OutFolder {
public:
    // Throws UsageError if it cannot be made, or if another run is using it.
    explicit OutFolder(const TestOptions& options);

    // Empties the case's folder.
    void prepare(const Case& testCase) const;
    ResultSlot slotFor(const Case& testCase) const;
    // Only what this run stored, before or after an interruption, for the same game, script, options and program.
    std::optional<Result> load(const Case& testCase) const;
    void markComplete() const;
    static bool isComplete(const std::string& path);

private:
    std::string fingerprint(const Case& testCase) const;
    std::string resultPath(const Case& testCase) const;

    std::string path_;
    std::string marker_;
    std::string conditions_;
    FileDescriptor lock_;
};

}  // namespace softkey::host
