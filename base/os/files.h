#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "base/types.h"

namespace softkey {

// The message is one line that names the file and the cause.
class FileError : public std::runtime_error {
public:
    explicit FileError(const std::string& message, std::error_code code = {})
        : std::runtime_error(message), code_(code) {}

    // Empty unless the system refused.
    std::error_code code() const { return code_; }

private:
    std::error_code code_;
};

// Ignores the path's case. The extension is in lower case, with its dot.
bool hasExtension(const std::string& path, std::string_view extension);

// Throws the FileError for an action such as "read" that the system refused.
[[noreturn]] void throwFileError(const std::string& path, const char* action, std::error_code error);

Bytes readFile(const std::string& path, size_t maxSize);

// Whether it is such a name as /dev/stdout, which may lead to a plain file that must not be replaced.
bool standsForOpenFile(const std::string& path);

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
