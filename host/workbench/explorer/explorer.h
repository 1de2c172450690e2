#pragma once

#include <functional>

#include "host/workbench/explorer/run_observer.h"

namespace softkey::host {

// Plays phone 1 until `end`, by trial and error, with no understanding of the screen. The same seed gives the same
// play. docs/reference/test-results.md describes the method.
//
// It goes back to checkpoints as it searches for the way into play, so the session's history holds only the line of
// play that was kept. `beforeRisk` is called whenever input has been sent and is about to take effect.
//
// Gives the point on that line at which the search ended and plain playing began, if there is one.
std::optional<RunObserver::Mark> explore(Session& session, RunObserver& observer, Time end, uint32_t seed,
                                         const std::function<void()>& beforeRisk);

}  // namespace softkey::host
