#pragma once

#include <string>
#include <system_error>

namespace softkey {

// Such as "Connection refused". Games read these texts, so the usual faults have the same one on every system and in
// every language.
std::string errorText(std::error_code error);

// Whether a write failed for a full disk, a quota or a limit on file size.
bool isOutOfRoom(std::error_code error);

inline std::error_code errnoCode(int number) {
    return {number, std::generic_category()};
}

}  // namespace softkey
