#include "base/os/system_sockets.h"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <cerrno>
#include <memory>

namespace softkey::sockets {
namespace {

constexpr int kSocketFlags = SOCK_NONBLOCK | SOCK_CLOEXEC;

uint32_t ipv4HostOf(const sockaddr* address) {
    return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
}

}  // namespace

void start() {}

int lastError() {
    return errno;
}

int errnoOf(int code) {
    return code;
}

FileDescriptor open(int family, int type, int protocol) {
    return FileDescriptor(socket(family, type | kSocketFlags, protocol));
}

FileDescriptor accept(int listener, sockaddr* caller, socklen_t* size) {
    return FileDescriptor(accept4(listener, caller, size, kSocketFlags));
}

FileDescriptor duplicate(int socket) {
    return FileDescriptor(fcntl(socket, F_DUPFD_CLOEXEC, 0));
}

bool isCallersFault(int error) {
    constexpr int kCallersFaults[] = {ECONNABORTED, ENETDOWN,     EPROTO,     ENOPROTOOPT, EHOSTDOWN,
                                      ENONET,       EHOSTUNREACH, EOPNOTSUPP, ENETUNREACH};
    return std::ranges::count(kCallersFaults, error) > 0;
}

void allowRestart(int listener) {
    const int on = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

ptrdiff_t send(int socket, ByteView bytes) {
    return ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

ptrdiff_t receive(int socket, std::span<uint8_t> buffer, sockaddr* sender, socklen_t* size) {
    return recvfrom(socket, buffer.data(), buffer.size(), 0, sender, size);
}

void endOutput(int socket) {
    shutdown(socket, SHUT_WR);
}

SocketReadiness await(int socket, bool forOutput, std::chrono::milliseconds patience) {
    pollfd watch{socket, static_cast<short>(forOutput ? POLLIN | POLLOUT : POLLIN)};
    const int events = poll(&watch, 1, static_cast<int>(patience.count())) > 0 ? watch.revents : 0;
    return {.canRead = (events & POLLIN) != 0,
            .canWrite = (events & POLLOUT) != 0,
            .hasHungUp = (events & POLLHUP) != 0,
            .hasFailed = (events & POLLERR) != 0};
}

size_t unreadBytes(int socket) {
    int count = 0;
    return ioctl(socket, FIONREAD, &count) == 0 ? count : 0;
}

std::vector<Ipv4Network> ipv4Networks() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<Ipv4Network> networks;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || !each->ifa_netmask || each->ifa_addr->sa_family != AF_INET) continue;
        if (!(each->ifa_flags & IFF_UP) || !(each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK))) continue;
        networks.push_back({ipv4HostOf(each->ifa_addr), ipv4HostOf(each->ifa_netmask)});
    }
    return networks;
}

}  // namespace softkey::sockets
