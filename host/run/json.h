#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace softkey::host {

using Json = nlohmann::ordered_json;

// Text from a JAR need not be valid UTF-8. It is given in ASCII, since some characters beyond that drive a terminal.
inline std::string jsonText(const Json& json) {
    return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace softkey::host
