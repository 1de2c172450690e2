#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace softkey::host {

// The user asked for something that cannot be done. The message is one line, and the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Runs `action`, and puts "PLACE: " before the message of a UsageError that it throws.
template <class Action>
auto blaming(std::string_view place, Action action) {
    try {
        return action();
    } catch (const UsageError& error) {
        throw UsageError(std::string(place) + ": " + error.what());
    }
}

// "; did you mean X?" for the name that `text` is a slip for, or else nothing.
std::string suggestion(std::string_view text, const std::vector<std::string>& names);

}  // namespace softkey::host
