#pragma once

#include <functional>

#include "host/workbench/run_observer.h"

namespace softkey::host {

// Plays phone 1 until `end`, by trial and error, with no understanding of the screen. The same seed gives the same
// play.
//
// It favours keys that reach new code or new pictures. By going back to checkpoints it takes back those that do nothing
// or that end the MIDlet, so the session's history holds only the line of play that was kept. `beforeRisk` is called
// whenever input has been sent and is about to take effect.
void explore(Session& session, RunObserver& observer, Time end, uint32_t seed, const std::function<void()>& beforeRisk);

}  // namespace softkey::host
