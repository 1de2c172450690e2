#pragma once

// States as files. A fault is a std::runtime_error whose message names the file and the cause.

#include <string>

#include "host/core/state/state.h"

namespace softkey::host {

inline constexpr size_t kLargestStateFile = size_t{1} << 30;

// By its first bytes.
bool isStateFile(const std::string& path);
// For the bytes of a file that has been read.
State decodeStateFile(const std::string& path, ByteView file);
State readStateFile(const std::string& path);
// Whether the file and these bytes are one moment of one session. Bytes that are no state are not.
bool holdsState(const std::string& path, ByteView other);
// Replaces the file in one step, and gives its size.
size_t writeStateFile(const std::string& path, const State& state);

}  // namespace softkey::host
