#pragma once

#include <string>

#include "base/os/file_descriptor.h"

namespace softkey {

// Waits until no other FolderLock, of any process, holds the folder. Where the folder is absent or its file system has
// no locks, it holds nothing.
class FolderLock {
public:
    explicit FolderLock(const std::string& path);

private:
    FileDescriptor folder_;
};

}  // namespace softkey
