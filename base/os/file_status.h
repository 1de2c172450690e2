#pragma once

#include <string>

#include "base/os/file_descriptor.h"

namespace softkey {

// Whether the path leads to anything that this user can see.
bool pathExists(const std::string& path);

// A text that changes whenever the file does, or comes or goes.
std::string fileStamp(const std::string& path);

// Makes the file if need be, and keeps other processes from locking it until the result is closed. The result is empty
// if one of them has the lock. Where there are no locks, they are not kept apart. Throws FileError.
FileDescriptor tryToLock(const std::string& path);

}  // namespace softkey
