#include "base/file_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/os/system.h"
#include "base/text.h"

namespace softkey {
namespace {

bool namesDevice(std::string_view name) {
    constexpr std::string_view kDevices[] = {"aux", "con", "conin$", "conout$", "nul", "prn"};
    constexpr std::string_view kPorts[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    std::string stem = asciiLower(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt")) return std::ranges::count(kPorts, stem.substr(3)) > 0;
    return std::ranges::count(kDevices, stem) > 0;
}

std::string escapeName(std::string_view name) {
    if (name == "." || name == "..") return std::string(name);
    std::string escaped;
    for (size_t at = 0; at < name.size(); ++at) {
        const auto byte = static_cast<uint8_t>(name[at]);
        const bool isReserved = byte < ' ' || std::string_view(R"("*:<>?\|)").find(name[at]) != std::string_view::npos;
        const bool isDropped = at + 1 == name.size() && (byte == '.' || byte == ' ');
        const bool isSpecial = isReserved || isDropped || (at == 0 && namesDevice(name));
        escaped += isSpecial ? fmt::format("%{:02X}", byte) : std::string(1, name[at]);
    }
    return escaped;
}

}  // namespace

std::string escapeForWindows(std::string_view path) {
    std::string escaped;
    for (size_t slash = 0; (slash = path.find('/')) != std::string_view::npos; path.remove_prefix(slash + 1))
        escaped += escapeName(path.substr(0, slash)) + '/';
    return escaped + escapeName(path);
}

std::string unescapeFromWindows(std::string_view name) {
    std::string plain;
    for (size_t at = 0; at < name.size(); ++at) {
        uint8_t byte = 0;
        const char* const digits = name.data() + at + 1;
        const bool isEscape =
            name[at] == '%' && at + 2 < name.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += isEscape ? static_cast<char>(byte) : name[at];
        if (isEscape) at += 2;
    }
    return escapeName(plain) == name ? plain : std::string(name);
}

std::string pathOnDisk(std::string_view path) {
    return kIsWindows ? escapeForWindows(path) : std::string(path);
}

std::string nameFromDisk(std::string_view name) {
    return kIsWindows ? unescapeFromWindows(name) : std::string(name);
}

}  // namespace softkey
