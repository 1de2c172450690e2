#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>
#include <utility>

#include "vm/native/java_error.h"

namespace softkey::midp::io {

// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

// Passes a system call's result on, or raises its failure as an IOException.
template <class Result>
Result checked(Result result, const std::string& subject) {
    if (result < 0) throw vm::IoError(subject + ": " + std::strerror(errno));
    return result;
}

}  // namespace softkey::midp::io
