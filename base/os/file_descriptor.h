#pragma once

#include <string_view>
#include <utility>

namespace softkey {

// Closes the descriptor that it holds, if any.
class FileDescriptor {
public:
    FileDescriptor() = default;
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~FileDescriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

    // False if some of it could not be written, and errno then says why.
    bool writeAll(std::string_view content) const;

private:
    int number_ = -1;
};

}  // namespace softkey
