#pragma once

#include <string_view>
#include <utility>

namespace softkey {

// Closes the descriptor that it holds, if any. On Windows that is a handle, which always fits in an int.
class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(int number, void (*closer)(int) = closeFile) : number_(number), closer_(closer) {}
    FileDescriptor(FileDescriptor&& other) noexcept
        : number_(std::exchange(other.number_, -1)), closer_(other.closer_) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        std::swap(closer_, other.closer_);
        return *this;
    }
    ~FileDescriptor() {
        if (number_ >= 0) closer_(number_);
    }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

    // False if some of it could not be written, and the system's last error then says why.
    bool writeAll(std::string_view content) const;

private:
    static void closeFile(int number);

    int number_ = -1;
    void (*closer_)(int) = closeFile;
};

}  // namespace softkey
