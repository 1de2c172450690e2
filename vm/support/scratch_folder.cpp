#include "vm/support/scratch_folder.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "vm/support/files.h"

namespace softkey {

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / "softkey-XXXXXX") {
    if (!mkdtemp(path_.data())) throw FileError(fmt::format("{}: cannot make it: {}", path_, std::strerror(errno)));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace softkey
