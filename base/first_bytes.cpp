#include "base/first_bytes.h"

#include <filesystem>
#include <fstream>

#include "base/os/paths.h"

namespace softkey {

Bytes firstBytesOf(const std::string& path, size_t count) {
    if (std::error_code error; !std::filesystem::is_regular_file(toPath(path), error)) return {};
    Bytes bytes(count);
    std::ifstream file(toPath(path), std::ios::binary);
    bytes.resize(file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).gcount());
    return bytes;
}

}  // namespace softkey
