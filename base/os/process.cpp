#include "base/os/process.h"

#include <cstdio>

namespace softkey {

std::string readStandardInput() {
    std::string text;
    for (int byte = 0; (byte = std::getchar()) != EOF;) text += static_cast<char>(byte);
    return text;
}

ChildProcess::ChildProcess(ChildProcess&& other) noexcept
    : id_(std::exchange(other.id_, 0)), input_(std::move(other.input_)), ending_(std::move(other.ending_)) {}

ChildProcess& ChildProcess::operator=(ChildProcess&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(input_, other.input_);
    std::swap(ending_, other.ending_);
    return *this;
}

ChildProcess::~ChildProcess() {
    kill();
    wait();
}

bool ChildProcess::write(std::string_view bytes) const {
    return input_.writeAll(bytes);
}

}  // namespace softkey
