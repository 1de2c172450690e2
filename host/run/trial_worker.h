#pragma once

// A window cannot be put in a sandbox, so it leaves the trial runs that find a game's screen to a process that can.

#include <memory>
#include <string>

#include "host/core/session/phone.h"

namespace softkey::host {

// The command that makes those runs. It is not for users, and --help leaves it out.
inline constexpr const char* kTrialCommand = "try-screens";

// Only a program that answers to kTrialCommand may call this.
void enableTrialWorkers();

// As fitGame, but in a worker if they are enabled. The game is the one at `path`.
std::shared_ptr<const Game> fitGameInWorker(const std::string& path, const PhoneSetup& phone);

// The whole work of that process. It gives the exit status.
int runTrialWorker();

}  // namespace softkey::host
