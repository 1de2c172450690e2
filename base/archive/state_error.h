#pragma once

#include <stdexcept>

namespace softkey {

// A state cannot be loaded or saved. The message is a clause that names the cause, such as "it is cut short".
class StateError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace softkey
