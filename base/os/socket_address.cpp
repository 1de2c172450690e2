#include "base/os/socket_address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include <memory>
#include <set>
#include <system_error>

namespace softkey {
namespace {

SocketAddress ipv4Address(in_addr_t host, uint16_t port) {
    return SocketAddress::ofRaw(sockaddr_in{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {host}});
}

in_addr_t ipv4HostOf(const sockaddr* address) {
    return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

}  // namespace

SocketError::SocketError(int code) : std::runtime_error(std::generic_category().message(code)), code_(code) {}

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
    addrinfo* first = nullptr;
    if (const int error = getaddrinfo(host.c_str(), nullptr, &hints, &first); error != 0) {
        throw SocketError(gai_strerror(error));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
    std::vector<SocketAddress> addresses;
    for (const addrinfo* each = first; each; each = each->ai_next) {
        addresses.push_back(SocketAddress(each->ai_addr, each->ai_addrlen).withPort(port));
    }
    return addresses;
}

std::vector<SocketAddress> SocketAddress::broadcasts(uint16_t port) {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::set<in_addr_t> seen;
    std::vector<SocketAddress> addresses;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || !each->ifa_netmask || each->ifa_addr->sa_family != AF_INET) continue;
        if (!(each->ifa_flags & IFF_UP) || !(each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK))) continue;
        const in_addr_t hostBits = ~ipv4HostOf(each->ifa_netmask);
        const in_addr_t everyone = ipv4HostOf(each->ifa_addr) | hostBits;
        // A /31 or /32 has no broadcast address.
        if (ntohl(hostBits) > 1 && seen.insert(everyone).second) addresses.push_back(ipv4Address(everyone, port));
    }
    return addresses;
}

int SocketAddress::family() const {
    return raw<sockaddr>().sa_family;
}

std::string SocketAddress::host() const {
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
