#pragma once

#include <stdexcept>
#include <string>

namespace softkey {

// Something was asked of a build that was made without the library for it.
class MissingLibraryError : public std::runtime_error {
public:
    MissingLibraryError(const std::string& purpose, const std::string& library)
        : std::runtime_error(purpose + " needs " + library + ", and this Softkey was built without it") {}
};

}  // namespace softkey
