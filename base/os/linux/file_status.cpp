#include "base/os/file_status.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "base/os/files.h"

namespace softkey {

bool pathExists(const std::string& path) {
    return access(path.c_str(), F_OK) == 0;
}

std::string fileStamp(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "absent";
    return fmt::format("{}@{}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

FileDescriptor tryToLock(const std::string& path) {
    FileDescriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!file) throw FileError(fmt::format("{}: {}", path, std::strerror(errno)));
    if (lockf(file.get(), F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) return {};
    return file;
}

}  // namespace softkey
