#pragma once

#include <cstdint>
#include <string>

#include "base/os/file_descriptor.h"

namespace softkey {

// Limits the files that this thread, and those that it starts later, can open.
class Landlock {
public:
    enum class Right { Read, Write, Own, RemoveEmptyFolders };

    static bool isAvailable();

    Landlock();

    // For a folder, the right covers all below it.
    void allow(const std::string& path, Right right) const;
    void enforce() const;

private:
    uint64_t handled_;
    FileDescriptor rules_;
};

}  // namespace softkey
