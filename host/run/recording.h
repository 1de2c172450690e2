#pragma once

#include <string>
#include <vector>

#include "base/os/scratch_folder.h"
#include "host/core/script/script.h"
#include "host/core/session/session.h"
#include "host/core/state/state.h"
#include "host/run/run_options.h"

namespace softkey::host {

// Call it before the session starts, while the saves are as they were.
RecordedStart captureStart(const SessionSetup& setup);
RecordedStart captureStart(const State& state);

// Puts a session's set-up back as a recording had it. The saves are copies that last as long as this object.
class Replay {
public:
    // Settings and MIDlets in `options` win over the recording's. One that starts from a state leaves `setup` alone.
    Replay(const RecordedStart& start, const RunOptions& options, SessionSetup& setup);

    // Reasons why the replay may not be exact.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    ScratchFolder saves_;
    std::vector<std::string> warnings_;
};

}  // namespace softkey::host
