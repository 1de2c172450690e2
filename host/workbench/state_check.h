#pragma once

// What `softkey test --check-states` does.

#include <string>
#include <vector>

#include "host/workbench/experiments.h"
#include "host/workbench/plan.h"

namespace softkey::host {

// The command that plays on from a state for this check. It is not for users, and --help leaves it out.
inline constexpr const char* kResumeCommand = "resume-for-check";

// The processes that will load the states. They start before the case does, since its sandbox lets no program start.
// Each waits to be told the renderer on its input, and ends if that is closed instead.
std::vector<ChildProcess> startStateLoaders(const Case& testCase, const TestOptions& options,
                                            const std::string& folder);

// Plays the run again, and saves a state at a seeded moment in each third of it. One of those processes loads each and
// is given the same input, for a few seconds or, from the last, to the end. Its frames must be those of the unbroken
// run.
//
// Gives what went wrong, and leaves the files of each failure in `folder`. It does not put the session back.
std::vector<std::string> checkStates(Session& session, RunObserver& observer, const PastRun& run, const Case& testCase,
                                     uint32_t seed, const std::string& folder, std::vector<ChildProcess>& loaders);

// The work of such a process. All that it would print goes to a file beside the report.
int resumeForCheck(RunOptions options, std::chrono::seconds cpuLimit);

}  // namespace softkey::host
