#include "base/os/scratch_folder.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/os/files.h"

namespace softkey {

ScratchFolder::ScratchFolder() {
    const char* const chosen = std::getenv("TMPDIR");
    path_ = std::string(chosen && *chosen ? chosen : "/tmp") + "/softkey-XXXXXX";
    if (!mkdtemp(path_.data())) throw FileError(fmt::format("{}: cannot make it: {}", path_, std::strerror(errno)));
}

}  // namespace softkey
