#include "base/os/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>

#include "base/os/error_text.h"
#include "base/os/file_descriptor.h"
#include "base/os/read_chunks.h"

namespace softkey {
namespace {

[[noreturn]] void throwErrno(const std::string& path, const char* action, int error) {
    throwFileError(path, action, errnoCode(error));
}

// Whether the path still names this file once its lock is ours. Where there are no locks, writers are not kept apart.
bool lockWhileNamed(const FileDescriptor& file, const std::string& path) {
    TEMP_FAILURE_RETRY(flock(file.get(), LOCK_EX));
    struct stat held {};
    struct stat named {};
    return fstat(file.get(), &held) == 0 && lstat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

// A writer holds its draft's lock until it has renamed it, so a draft that outlasts its lock is a dead writer's.
FileDescriptor createDraft(const std::string& draft) {
    constexpr int kMostAttempts = 1000;
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
        FileDescriptor made(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (made ? lockWhileNamed(made, draft) : errno != EEXIST) return made;
        if (made) continue;
        const FileDescriptor other(open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        const bool isAbandoned = other ? lockWhileNamed(other, draft) : errno != ENOENT;
        if (isAbandoned && unlink(draft.c_str()) != 0) return {};
    }
    errno = EBUSY;
    return {};
}

// Makes a rename outlast a loss of power. Some file systems cannot, and the file is whole either way.
void syncFolderOf(const std::string& path) {
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    if (const FileDescriptor opened{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)}) fsync(opened.get());
}

// Replacing a link would cut it, and writing through it would not be one step. /dev/stdout and its like are links
// too, but stand for an open file, which must stay the same file.
std::string behindLinks(const std::string& path) {
    if (standsForOpenFile(path)) return path;
    char resolved[PATH_MAX];
    return realpath(path.c_str(), resolved) ? resolved : path;
}

}  // namespace

bool standsForOpenFile(const std::string& path) {
    struct stat status {};
    const bool isSpecial = path.starts_with("/dev/") || path.starts_with("/proc/");
    return isSpecial && lstat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
}

Bytes readFile(const std::string& path, size_t maxSize) {
    const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) throwErrno(path, "read", errno);
    return readChunks(path, maxSize, [&](std::span<uint8_t> chunk) {
        const ssize_t count = TEMP_FAILURE_RETRY(read(file.get(), chunk.data(), chunk.size()));
        if (count < 0) throwErrno(path, "read", errno);
        return static_cast<size_t>(count);
    });
}

void prepareToWrite(const std::string& path) {
    std::string folder = path.starts_with('/') ? "/" : ".";
    for (size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        folder = path.substr(0, slash);
        if (mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) throwErrno(path, "write", errno);
    }
    struct stat status {};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) throwErrno(path, "write", errno);
    if (exists && S_ISDIR(status.st_mode)) throwErrno(path, "write", EISDIR);
    if (access((exists ? path : folder).c_str(), W_OK) != 0) throwErrno(path, "write", errno);
}

void writeFile(const std::string& path, std::string_view content) {
    prepareToWrite(path);
    const std::string target = behindLinks(path);
    struct stat status {};
    const bool exists = lstat(target.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        const FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
        if (!file.writeAll(content)) throwErrno(path, "write", errno);
        return;
    }
    const std::string draft = target + ".softkey.tmp";
    const FileDescriptor file = createDraft(draft);
    if (!file) throwErrno(path, "write", errno);
    if (exists) fchmod(file.get(), status.st_mode & ACCESSPERMS);
    if (!file.writeAll(content) || fsync(file.get()) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        unlink(draft.c_str());
        throwErrno(path, "write", error);
    }
    syncFolderOf(target);
}

}  // namespace softkey
