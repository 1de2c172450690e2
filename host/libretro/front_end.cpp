#include "host/libretro/front_end.h"

#include <cstdio>

#include "base/text.h"

namespace softkey::libretro {

bool FrontEnd::ask(unsigned command, const void* data) const {
    return environment && environment(command, const_cast<void*>(data));
}

std::string FrontEnd::path(unsigned command) const {
    const char* const text = answer<const char*>(command, nullptr);
    return text ? text : "";
}

std::string FrontEnd::variable(const char* key) const {
    const char* const value = answer(RETRO_ENVIRONMENT_GET_VARIABLE, retro_variable{key, nullptr}).value;
    return value ? value : "";
}

void FrontEnd::log(retro_log_level level, const std::string& line) const {
    if (writeLog) {
        writeLog(level, "%s\n", printable(line).c_str());
    } else {
        std::fprintf(stderr, "%s\n", printable(line).c_str());
    }
}

void FrontEnd::tell(retro_log_level level, const std::string& line) const {
    constexpr unsigned kFramesShown = 360;
    constexpr size_t kLongest = 250;
    log(level, line);
    const std::string text = excerpt(line.substr(0, line.find('\n')), kLongest);
    const retro_message message{text.c_str(), kFramesShown};
    ask(RETRO_ENVIRONMENT_SET_MESSAGE, &message);
}

}  // namespace softkey::libretro
