#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey {

// The message is one line that names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Ignores the path's case. The extension is in lower case, with its dot.
bool hasExtension(const std::string& path, std::string_view extension);

Bytes readFile(const std::string& path, size_t maxSize);

// Makes the folders above a file and checks that it could be written, so that a long run does not fail at its end.
void prepareToWrite(const std::string& path);
// Replaces the file in one step: a failure leaves what was there. Devices and pipes are written in place.
// A kill can leave one draft, PATH.softkey.tmp, which the next write removes.
void writeFile(const std::string& path, std::string_view content);

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

}  // namespace softkey
