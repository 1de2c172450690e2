#include "base/os/sandbox/sandbox.h"

namespace softkey {

bool wantsSandbox() {
    return false;
}

std::string whySandboxIsWeak() {
    return {};
}

void enterSandbox(Sandbox /*sandbox*/) {}  // NOLINT(performance-unnecessary-value-param)

}  // namespace softkey
