#pragma once

namespace softkey {

bool canFilterSystemCalls();

// From now on, only the system calls that playing a game needs will work in this process. The others fail as if the
// kernel lacked them, which lets the C library fall back on an older call.
void filterSystemCalls(bool usesNetwork);

}  // namespace softkey
