#include "vm/support/files.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace softkey {
namespace {

struct FileCloser {
    void operator()(FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<FILE, FileCloser>;

[[noreturn]] void throwFileError(const std::string& path, const char* action, int error) {
    throw FileError(fmt::format("{}: cannot {} it: {}", path, action, std::strerror(error)));
}

bool writeAndFlush(FILE* file, std::string_view content) {
    return file && std::fwrite(content.data(), 1, content.size(), file) == content.size() && std::fflush(file) == 0;
}

// Replacing a link would cut it, and writing through it would not be one step. /dev/stdout and its like are links
// too, but stand for an open file, which must stay the same file.
std::string behindLinks(const std::string& path) {
    if (path.starts_with("/dev/") || path.starts_with("/proc/")) return path;
    char resolved[PATH_MAX];
    return realpath(path.c_str(), resolved) ? resolved : path;
}

}  // namespace

Bytes readFile(const std::string& path, size_t maxSize) {
    constexpr size_t kChunk = 1 << 16;
    const OpenFile file(std::fopen(path.c_str(), "rbe"));
    if (!file) throwFileError(path, "read", errno);
    Bytes bytes;
    while (!std::feof(file.get())) {
        const size_t filled = bytes.size();
        bytes.resize(filled + kChunk);
        bytes.resize(filled + std::fread(bytes.data() + filled, 1, kChunk, file.get()));
        if (std::ferror(file.get())) throwFileError(path, "read", errno);
        if (bytes.size() > maxSize) throw FileError(fmt::format("{}: over the limit of {} MiB", path, maxSize >> 20));
    }
    return bytes;
}

void prepareToWrite(const std::string& path) {
    std::string folder = path.starts_with('/') ? "/" : ".";
    for (size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
        folder = path.substr(0, slash);
        if (mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) throwFileError(path, "write", errno);
    }
    struct stat status {};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) throwFileError(path, "write", errno);
    if (exists && S_ISDIR(status.st_mode)) throwFileError(path, "write", EISDIR);
    if (access((exists ? path : folder).c_str(), W_OK) != 0) throwFileError(path, "write", errno);
}

void writeFile(const std::string& path, std::string_view content) {
    prepareToWrite(path);
    const std::string target = behindLinks(path);
    struct stat status {};
    if (lstat(target.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
        const OpenFile file(std::fopen(path.c_str(), "wbe"));
        if (!writeAndFlush(file.get(), content)) throwFileError(path, "write", errno);
        return;
    }
    const std::string draft = fmt::format("{}.{}.tmp", target, gettid());
    const OpenFile file(std::fopen(draft.c_str(), "wbe"));
    if (!writeAndFlush(file.get(), content) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        std::remove(draft.c_str());
        throwFileError(path, "write", error);
    }
}

}  // namespace softkey
