#pragma once

#include <cerrno>
#include <cstring>
#include <string>

#include "vm/native/java_error.h"

namespace softkey::midp::io {

// Passes a system call's result on, or raises its failure as an IOException.
template <class Result>
Result checked(Result result, const std::string& subject) {
    if (result < 0) throw vm::IoError(subject + ": " + std::strerror(errno));
    return result;
}

}  // namespace softkey::midp::io
