#include "base/os/system_sockets.h"

#include <cerrno>
#include <utility>

#include "base/os/files.h"

namespace softkey::sockets {
namespace {

FileDescriptor adopt(SOCKET socket) {
    if (socket == INVALID_SOCKET) return {};
    u_long on = 1;
    ioctlsocket(socket, FIONBIO, &on);
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
    return FileDescriptor(static_cast<int>(socket), [](int number) { closesocket(number); });
}

// Passes on the result of a read or a write. Windows says only that a caller is not connected, where Linux has it wait
// or says why the call failed.
int awaitingConnection(int socket, int result) {
    if (result >= 0 || WSAGetLastError() != WSAENOTCONN) return result;
    int fault = 0;
    int size = sizeof fault;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&fault), &size);
    WSASetLastError(fault != 0 ? fault : WSAEWOULDBLOCK);
    return result;
}

}  // namespace

void start() {
    [[maybe_unused]] static const int kStarted = [] {
        WSADATA details;
        return WSAStartup(MAKEWORD(2, 2), &details);
    }();
}

int lastError() {
    return errnoOf(WSAGetLastError());
}

int errnoOf(int code) {
    constexpr std::pair<int, int> kErrors[] = {{0, 0},
                                               {WSAEACCES, EACCES},
                                               {WSAEADDRINUSE, EADDRINUSE},
                                               {WSAEADDRNOTAVAIL, EADDRNOTAVAIL},
                                               {WSAEAFNOSUPPORT, EAFNOSUPPORT},
                                               {WSAECONNABORTED, ECONNABORTED},
                                               {WSAECONNREFUSED, ECONNREFUSED},
                                               {WSAECONNRESET, ECONNRESET},
                                               {WSAEHOSTUNREACH, EHOSTUNREACH},
                                               {WSAEINTR, EINTR},
                                               {WSAEINVAL, EINVAL},
                                               {WSAEMFILE, EMFILE},
                                               {WSAEMSGSIZE, EMSGSIZE},
                                               {WSAENETDOWN, ENETDOWN},
                                               {WSAENETRESET, ECONNRESET},
                                               {WSAENETUNREACH, ENETUNREACH},
                                               {WSAENOBUFS, ENOBUFS},
                                               {WSAENOPROTOOPT, ENOPROTOOPT},
                                               {WSAENOTCONN, ENOTCONN},
                                               {WSAESHUTDOWN, EPIPE},
                                               {WSAETIMEDOUT, ETIMEDOUT},
                                               {WSAEWOULDBLOCK, EAGAIN}};
    for (const auto& [windows, number] : kErrors) {
        if (code == windows) return number;
    }
    return EIO;
}

FileDescriptor open(int family, int type, int protocol) {
    start();
    FileDescriptor opened = adopt(socket(family, type, protocol));
    if (!opened) return opened;
    // As on Linux, an IPv6 socket also takes IPv4, and a datagram that nobody takes does not fail the next read.
    constexpr DWORD kReportsUnreachablePorts = _WSAIOW(IOC_VENDOR, 12);
    DWORD off = 0;
    DWORD unused = 0;
    if (family == AF_INET6)
        setsockopt(opened.get(), IPPROTO_IPV6, IPV6_V6ONLY, reinterpret_cast<char*>(&off), sizeof off);
    if (type == SOCK_DGRAM)
        WSAIoctl(opened.get(), kReportsUnreachablePorts, &off, sizeof off, nullptr, 0, &unused, nullptr, nullptr);
    return opened;
}

FileDescriptor accept(int listener, sockaddr* caller, socklen_t* size) {
    return adopt(::accept(listener, caller, size));
}

FileDescriptor duplicate(int socket) {
    WSAPROTOCOL_INFOW details;
    if (WSADuplicateSocketW(socket, GetCurrentProcessId(), &details) != 0) return {};
    return adopt(WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &details, 0, 0));
}

bool isCallersFault(int error) {
    return error == ECONNRESET || error == ECONNABORTED || error == ENETDOWN;
}

// Windows allows it unasked. Its SO_REUSEADDR would let two programs listen on one port.
void allowRestart(int /*listener*/) {}

ptrdiff_t send(int socket, ByteView bytes) {
    return awaitingConnection(socket, ::send(socket, asText(bytes).data(), static_cast<int>(bytes.size()), 0));
}

ptrdiff_t receive(int socket, std::span<uint8_t> buffer, sockaddr* sender, socklen_t* size) {
    const int count =
        recvfrom(socket, reinterpret_cast<char*>(buffer.data()), static_cast<int>(buffer.size()), 0, sender, size);
    // Windows takes it for a fault that a datagram was cut to fit.
    return count < 0 && WSAGetLastError() == WSAEMSGSIZE ? std::ssize(buffer) : awaitingConnection(socket, count);
}

void endOutput(int socket) {
    shutdown(socket, SD_SEND);
}

// Not WSAPoll, which before 2020 did not tell of a connection that had failed.
SocketReadiness await(int socket, bool forOutput, std::chrono::milliseconds patience) {
    fd_set reading{1, {static_cast<SOCKET>(socket)}};
    fd_set writing = forOutput ? reading : fd_set{};
    fd_set failing = reading;
    timeval limit{static_cast<long>(patience.count() / 1000), static_cast<long>(patience.count() % 1000 * 1000)};
    if (select(0, &reading, &writing, &failing, &limit) <= 0) return {};
    return {.canRead = reading.fd_count > 0, .canWrite = writing.fd_count > 0, .hasFailed = failing.fd_count > 0};
}

size_t unreadBytes(int socket) {
    u_long count = 0;
    return ioctlsocket(socket, FIONREAD, &count) == 0 ? count : 0;
}

std::vector<Ipv4Network> ipv4Networks() {
    constexpr size_t kMostNetworks = 256;
    std::vector<INTERFACE_INFO> interfaces(kMostNetworks);
    DWORD bytes = 0;
    WSAIoctl(open(AF_INET, SOCK_DGRAM, 0).get(), SIO_GET_INTERFACE_LIST, nullptr, 0, interfaces.data(),
             kMostNetworks * sizeof(INTERFACE_INFO), &bytes, nullptr, nullptr);
    std::vector<Ipv4Network> networks;
    for (const INTERFACE_INFO& each : std::span(interfaces).first(bytes / sizeof(INTERFACE_INFO))) {
        if (!(each.iiFlags & IFF_UP) || !(each.iiFlags & (IFF_BROADCAST | IFF_LOOPBACK))) continue;
        networks.push_back({each.iiAddress.AddressIn.sin_addr.s_addr, each.iiNetmask.AddressIn.sin_addr.s_addr});
    }
    return networks;
}

}  // namespace softkey::sockets
