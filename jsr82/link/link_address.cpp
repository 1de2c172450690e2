#include "jsr82/link/link_address.h"

#include <charconv>

#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

std::vector<SocketAddress> resolve(const std::string& text, bool toListen, const std::string& option) {
    const size_t colon = text.rfind(':');
    std::string host = colon == std::string::npos ? "" : text.substr(0, colon);
    const std::string port = text.substr(colon + 1);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty() && toListen) host = "0.0.0.0";
    uint16_t number = 0;
    const auto [stop, fault] = std::from_chars(port.data(), port.data() + port.size(), number);
    if (host.empty() || fault != std::errc() || *stop != '\0' || (number == 0 && !toListen)) {
        throw SetupError(option + (toListen ? "-listen takes [ADDRESS:]PORT" : " takes HOST:PORT") + ", not '" + text +
                         "'");
    }
    try {
        return SocketAddress::lookUp(host, number, SocketAddress::Versions::Ipv4AndIpv6);
    } catch (const SocketError& error) {
        throw SetupError("cannot find " + host + ": " + error.what());
    }
}

}  // namespace softkey::bluetooth
