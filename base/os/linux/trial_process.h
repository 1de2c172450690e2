#pragma once

#include <chrono>
#include <functional>

namespace softkey {

// Runs `work` in a silent copy of this process, which must have no other threads. It is false if `work` is, or if that
// ends the copy or outlasts the patience.
bool succeedsInCopy(const std::function<bool()>& work, std::chrono::seconds patience);

}  // namespace softkey
