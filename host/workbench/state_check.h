#pragma once

// What `softkey test --check-states` does.

#include <string>
#include <vector>

#include "host/workbench/experiments.h"
#include "host/workbench/plan.h"

namespace softkey::host {

// The command that plays on from a state for this check. It is not for users, and --help leaves it out.
inline constexpr const char* kResumeCommand = "resume-for-check";

// Plays the run again, and saves a state at a seeded moment in each third of it. A new process loads each and is given
// the same input, for a few seconds or, from the last, to the end. Its frames must be those of the unbroken run.
//
// Gives what went wrong, and leaves the files of each failure in `folder`. It does not put the session back.
std::vector<std::string> checkStates(Session& session, RunObserver& observer, const PastRun& run, const Case& testCase,
                                     const TestOptions& options, const std::string& folder);

// The work of that process. All that it would print goes to a file beside the report.
int resumeForCheck(RunOptions options, std::chrono::seconds cpuLimit);

}  // namespace softkey::host
