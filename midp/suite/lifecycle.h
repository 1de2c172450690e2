#pragma once

// Starting and ending a phone's one MIDlet.

#include <string>
#include <vector>

#include "base/types.h"
#include "midp/suite/attributes.h"

namespace softkey::vm {
class NativeTable;
class Vm;
}  // namespace softkey::vm

namespace softkey::midp {

enum class MidletPhase { Running, Exited, FailedToStart };

// The class is named with dots. `properties` answers getAppProperty.
void installMidlet(vm::Vm& vm, const std::string& className, Attributes properties);
void launchMidlet(vm::Vm& vm);
// Calls destroyApp(true) on a new thread. The phase becomes Exited when it returns.
void destroyMidlet(vm::Vm& vm);
MidletPhase midletPhase(vm::Vm& vm);

// An attribute that the MIDlet asked for, and that neither its JAD nor its manifest has.
struct AbsentAttribute {
    std::string name;
    Time lastAsked;
};
// The latest few, in the order of their last asking.
const std::vector<AbsentAttribute>& absentAttributes(vm::Vm& vm);

void bindLifecycle(vm::NativeTable& natives);

}  // namespace softkey::midp
