#pragma once

// One case, as it passes from `softkey test` to the worker process that runs it.

#include "host/workbench/out_folder.h"

namespace softkey::host {

// When a worker that has not stopped by itself is killed.
std::chrono::seconds workerCpuLimit(const TestOptions& options);

std::string describeJob(const Case& testCase, const ResultSlot& slot);
// Makes this process a worker, runs the job that its standard input describes, and gives its exit status.
int runJob(const TestOptions& options);

}  // namespace softkey::host
