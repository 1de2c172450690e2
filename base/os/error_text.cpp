#include "base/os/error_text.h"

#include <cerrno>
#include <utility>

namespace softkey {

std::string errorText(std::error_code error) {
    using enum std::errc;
    constexpr std::pair<std::errc, const char*> kTexts[] = {
        {address_family_not_supported, "Address family not supported by protocol"},
        {address_in_use, "Address already in use"},
        {address_not_available, "Cannot assign requested address"},
        {broken_pipe, "Broken pipe"},
        {connection_aborted, "Software caused connection abort"},
        {connection_refused, "Connection refused"},
        {connection_reset, "Connection reset by peer"},
        {device_or_resource_busy, "Device or resource busy"},
        {directory_not_empty, "Directory not empty"},
        {file_exists, "File exists"},
        {file_too_large, "File too large"},
        {filename_too_long, "File name too long"},
        {host_unreachable, "No route to host"},
        {invalid_argument, "Invalid argument"},
        {io_error, "Input/output error"},
        {is_a_directory, "Is a directory"},
        {message_size, "Message too long"},
        {network_down, "Network is down"},
        {network_unreachable, "Network is unreachable"},
        {no_buffer_space, "No buffer space available"},
        {no_protocol_option, "Protocol not available"},
        {no_space_on_device, "No space left on device"},
        {no_such_file_or_directory, "No such file or directory"},
        {not_a_directory, "Not a directory"},
        {not_connected, "Transport endpoint is not connected"},
        {not_enough_memory, "Cannot allocate memory"},
        {permission_denied, "Permission denied"},
        {read_only_file_system, "Read-only file system"},
        {timed_out, "Connection timed out"},
        {too_many_files_open, "Too many open files"},
    };
    for (const auto& [condition, text] : kTexts) {
        if (error == condition) return text;
    }
    return error.message();
}

bool isOutOfRoom(std::error_code error) {
#ifdef EDQUOT
    if (error == errnoCode(EDQUOT)) return true;
#endif
    return error == std::errc::no_space_on_device || error == std::errc::file_too_large;
}

}  // namespace softkey
