#include "base/os/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace softkey {

FolderLock::FolderLock(const std::string& path) : folder_(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (folder_) TEMP_FAILURE_RETRY(flock(folder_.get(), LOCK_EX));
}

}  // namespace softkey
