#include "base/os/socket_address.h"

#include <memory>
#include <set>

#include "base/os/error_text.h"
#include "base/os/system_sockets.h"

namespace softkey {
namespace {

SocketAddress ipv4Address(uint32_t host, uint16_t port) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = host;
    return SocketAddress::ofRaw(address);
}

}  // namespace

SocketError::SocketError(int code) : std::runtime_error(errorText(errnoCode(code))), code_(code) {}

std::optional<SocketAddress> SocketAddress::parseIpv4(const std::string& host, uint16_t port) {
    in_addr parsed{};
    if (inet_pton(AF_INET, host.c_str(), &parsed) != 1) return std::nullopt;
    return ipv4Address(parsed.s_addr, port);
}

SocketAddress SocketAddress::anyIpv4(uint16_t port) {
    return ipv4Address(htonl(INADDR_ANY), port);
}

std::vector<SocketAddress> SocketAddress::lookUp(const std::string& host, uint16_t port, Versions versions) {
    // Without a type of socket, each address would come once for every type.
    const addrinfo hints{.ai_family = versions == Versions::Ipv4 ? AF_INET : AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    sockets::start();
    addrinfo* first = nullptr;
    if (const int error = getaddrinfo(host.c_str(), nullptr, &hints, &first); error != 0) {
        throw SocketError(error == EAI_AGAIN ? "Temporary failure in name resolution" : "Name or service not known");
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
    std::vector<SocketAddress> addresses;
    for (const addrinfo* each = first; each; each = each->ai_next) {
        addresses.push_back(SocketAddress(each->ai_addr, each->ai_addrlen).withPort(port));
    }
    return addresses;
}

std::vector<SocketAddress> SocketAddress::broadcasts(uint16_t port) {
    std::set<uint32_t> seen;
    std::vector<SocketAddress> addresses;
    for (const sockets::Ipv4Network network : sockets::ipv4Networks()) {
        const uint32_t hostBits = ~network.mask;
        const uint32_t everyone = network.address | hostBits;
        // A /31 or /32 has no broadcast address.
        if (ntohl(hostBits) > 1 && seen.insert(everyone).second) addresses.push_back(ipv4Address(everyone, port));
    }
    return addresses;
}

int SocketAddress::family() const {
    return raw<sockaddr>().sa_family;
}

std::string SocketAddress::host() const {
    sockets::start();
    char host[NI_MAXHOST] = "";
    getnameinfo(reinterpret_cast<const sockaddr*>(bytes_), size_, host, sizeof host, nullptr, 0, NI_NUMERICHOST);
    return host;
}

uint16_t SocketAddress::port() const {
    return ntohs(family() == AF_INET6 ? raw<sockaddr_in6>().sin6_port : raw<sockaddr_in>().sin_port);
}

SocketAddress SocketAddress::withPort(uint16_t port) const {
    if (family() != AF_INET6) return ipv4Address(raw<sockaddr_in>().sin_addr.s_addr, port);
    auto address = raw<sockaddr_in6>();
    address.sin6_port = htons(port);
    return ofRaw(address);
}

std::string SocketAddress::text() const {
    return (family() == AF_INET6 ? "[" + host() + "]" : host()) + ":" + std::to_string(port());
}

}  // namespace softkey
