// The part of a Run that lets a debugger and a profile look inside it.

#include "base/os/signals.h"
#include "host/debugger/debugger.h"
#include "host/run/run.h"
#include "vm/profile.h"

namespace softkey::host {

void Run::startInspection() {
    if (!options_.profile.empty()) profile_ = std::make_shared<vm::Profile>();
    if (options_.debug.empty()) return;
    const auto keepsWaiting = [this] {
        return !isStopRequested() && (!options_.whileDebuggerHolds || options_.whileDebuggerHolds());
    };
    const auto notify = [this](const std::string& message) { say(message, Console::Stream::Notice); };
    debugger_ = std::make_unique<Debugger>(
        *session_, Debugger::Options{options_.debug, keepsWaiting, notify, recorder_ != nullptr});
    options_.output(Console::Stream::Error, "listening on " + debugger_->address().text());
}

void Run::setProfile(std::shared_ptr<vm::Profile> profile) {
    // The one that --profile is to write runs from start to end.
    if (options_.profile.empty()) profile_ = std::move(profile);
}

void Run::inspectBeforeStep() {
    // Phones come and go with states and in netplay.
    for (const auto& phone : session_->phones()) phone->inspect().profileInto(profile_);
    if (debugger_) debugger_->beforeStep();
}

}  // namespace softkey::host
