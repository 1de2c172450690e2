#include "host/core/settings/option_values.h"

#include <fmt/core.h>

#include "base/text.h"
#include "host/core/usage_error.h"

namespace softkey::host {

int64_t parseInteger(std::string_view text, int64_t least, int64_t most) {
    int64_t value = 0;
    if (parseWhole(text, value) && value >= least && value <= most) return value;
    throw UsageError(fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
}

double parseNumber(std::string_view text, double least, double most) {
    double value = 0;
    if (parseWhole(text, value) && value >= least && value <= most) return value;
    throw UsageError(fmt::format("\"{}\" is not a number from {} to {}", text, least, most));
}

bool parseSwitch(std::string_view text) {
    const std::string word = asciiLower(text);
    if (word == "true" || word == "on" || word == "yes") return true;
    if (word == "false" || word == "off" || word == "no") return false;
    throw UsageError(fmt::format("\"{}\" is neither true nor false", text));
}

gfx3d::Backend parseRenderer(std::string_view text) {
    if (text == "software") return gfx3d::Backend::Software;
    if (text == "opengl") return gfx3d::Backend::OpenGl;
    throw UsageError(fmt::format("\"{}\" is neither software nor opengl", text));
}

std::pair<std::string, std::string> splitAssignment(std::string_view text) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) throw UsageError(fmt::format("\"{}\" is not KEY=VALUE", text));
    return {std::string(trim(text.substr(0, equals))), std::string(trim(text.substr(equals + 1)))};
}

double parseSpeed(std::string_view text) {
    if (asciiLower(text) == "max") return kFlatOut;
    double speed = 0;
    if (parseWhole(text.substr(0, text.size() - text.ends_with('x')), speed) && speed >= 0.01 && speed <= 1000)
        return speed;
    throw UsageError(fmt::format("\"{}\" is neither max nor a speed from 0.01 to 1000", text));
}

}  // namespace softkey::host
