#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace softkey::bluetooth {

// In one process, which is then a whole piconet.
inline constexpr int kMaxPhones = 8;

// Bad options, a refused link or a missing adapter. The message is one line that names the cause.
class SetupError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Takes one line for the user.
using Notify = std::function<void(const std::string&)>;

}  // namespace softkey::bluetooth
