#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "base/os/error_text.h"
#include "base/os/paths.h"

namespace softkey::midp {

// Saves could not be read or written. The message is one line that names the file and the cause.
class SavesError : public std::runtime_error {
public:
    enum class Cause { DiskFull, Damaged, Other };

    SavesError(const std::filesystem::path& file, const std::string& reason, Cause cause = Cause::Other)
        : std::runtime_error(pathText(file) + ": " + reason), cause_(cause) {}
    SavesError(const std::filesystem::path& file, std::error_code error)
        : SavesError(file, errorText(error), isOutOfRoom(error) ? Cause::DiskFull : Cause::Other) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

inline SavesError damagedSaves(const std::filesystem::path& file) {
    return {file, "not a saves file, or a damaged one", SavesError::Cause::Damaged};
}

inline SavesError oversizeSaves(const std::filesystem::path& file) {
    return {file, "holds more than a game can save", SavesError::Cause::Damaged};
}

}  // namespace softkey::midp
