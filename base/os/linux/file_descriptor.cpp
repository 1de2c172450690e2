#include "base/os/file_descriptor.h"

#include <unistd.h>

#include <cerrno>

namespace softkey {

void FileDescriptor::closeFile(int number) {
    close(number);
}

bool FileDescriptor::writeAll(std::string_view content) const {
    while (number_ >= 0 && !content.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(number_, content.data(), content.size()));
        if (count < 0) return false;
        content.remove_prefix(count);
    }
    return number_ >= 0;
}

}  // namespace softkey
