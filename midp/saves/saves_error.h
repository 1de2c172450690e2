#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace softkey::midp {

// Saves could not be read or written. The message is one line that names the file and the cause.
class SavesError : public std::runtime_error {
public:
    enum class Cause { DiskFull, Damaged, Other };

    SavesError(const std::filesystem::path& file, const std::string& reason, Cause cause = Cause::Other)
        : std::runtime_error(file.string() + ": " + reason), cause_(cause) {}
    SavesError(const std::filesystem::path& file, std::error_code error)
        : SavesError(file, error.message(),
                     error == std::errc::no_space_on_device || error == std::errc::file_too_large ? Cause::DiskFull
                                                                                                  : Cause::Other) {}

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
