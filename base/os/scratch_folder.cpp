#include "base/os/scratch_folder.h"

#include "base/os/paths.h"

namespace softkey {

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(toPath(path_), ignored);
}

}  // namespace softkey
