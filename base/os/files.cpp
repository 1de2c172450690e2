#include "base/os/files.h"

#include <fmt/core.h>

#include "base/os/error_text.h"
#include "base/os/paths.h"
#include "base/os/read_chunks.h"
#include "base/text.h"

namespace softkey {

bool hasExtension(const std::string& path, std::string_view extension) {
    return asciiLower(pathText(toPath(path).extension())) == extension;
}

void throwFileError(const std::string& path, const char* action, std::error_code error) {
    throw FileError(fmt::format("{}: cannot {} it: {}", path, action, errorText(error)), error);
}

Bytes readChunks(const std::string& path, size_t maxSize, const std::function<size_t(std::span<uint8_t>)>& read) {
    constexpr size_t kChunk = 1 << 16;
    Bytes bytes;
    for (size_t count = kChunk; count > 0;) {
        const size_t filled = bytes.size();
        bytes.resize(filled + kChunk);
        count = read(std::span(bytes).subspan(filled));
        bytes.resize(filled + count);
        if (bytes.size() > maxSize) throw FileError(fmt::format("{}: over the limit of {} MiB", path, maxSize >> 20));
    }
    return bytes;
}

}  // namespace softkey
