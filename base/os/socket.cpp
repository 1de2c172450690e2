#include "base/os/socket.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

namespace softkey {
namespace {

constexpr int kSocketFlags = SOCK_NONBLOCK | SOCK_CLOEXEC;
// These are in the order of Socket::Type and of Socket::Option.
constexpr int kSocketTypes[] = {SOCK_STREAM, SOCK_DGRAM, SOCK_SEQPACKET};
constexpr std::pair<int, int> kSocketOptions[] = {{IPPROTO_TCP, TCP_NODELAY}, {SOL_SOCKET, SO_KEEPALIVE},
                                                  {SOL_SOCKET, SO_RCVBUF},    {SOL_SOCKET, SO_SNDBUF},
                                                  {SOL_SOCKET, SO_REUSEADDR}, {SOL_SOCKET, SO_BROADCAST}};

template <class Result>
Result orSocketError(Result result) {
    if (result < 0) throw SocketError(errno);
    return result;
}

std::optional<size_t> unlessWouldBlock(ssize_t result) {
    if (result < 0 && (errno == EAGAIN || errno == EINTR)) return std::nullopt;
    return orSocketError(result);
}

sockaddr* asSockaddr(uint8_t* bytes) {
    return reinterpret_cast<sockaddr*>(bytes);
}

const sockaddr* asSockaddr(const uint8_t* bytes) {
    return reinterpret_cast<const sockaddr*>(bytes);
}

}  // namespace

Socket::Socket(const SocketAddress& family, Type type, int protocol)
    : Socket(orSocketError(socket(family.family(), kSocketTypes[static_cast<int>(type)] | kSocketFlags, protocol))) {}

Socket Socket::listenOn(const SocketAddress& address, int backlog) {
    Socket listener(address, Type::Stream);
    listener.setOption(Option::ReuseAddress, 1);
    listener.bind(address);
    listener.listen(backlog);
    return listener;
}

Socket Socket::dial(const SocketAddress& address) {
    Socket caller(address, Type::Stream);
    caller.connect(address);
    return caller;
}

Socket Socket::duplicate(int descriptor) {
    return Socket(orSocketError(fcntl(descriptor, F_DUPFD_CLOEXEC, 0)));
}

void Socket::bind(const SocketAddress& address) const {
    orSocketError(::bind(descriptor_.get(), asSockaddr(address.bytes_), address.size_));
}

void Socket::listen(int backlog) const {
    orSocketError(::listen(descriptor_.get(), backlog));
}

std::optional<Socket> Socket::accept(SocketAddress* caller) const {
    // These are faults of one caller, and no reason to stop listening.
    constexpr int kCallersFaults[] = {ECONNABORTED, ENETDOWN,     EPROTO,     ENOPROTOOPT, EHOSTDOWN,
                                      ENONET,       EHOSTUNREACH, EOPNOTSUPP, ENETUNREACH};
    SocketAddress address;
    const int result = accept4(descriptor_.get(), asSockaddr(address.bytes_), &address.size_, kSocketFlags);
    if (result < 0 && std::ranges::count(kCallersFaults, errno) > 0) return std::nullopt;
    if (!unlessWouldBlock(result)) return std::nullopt;
    if (caller) *caller = address;
    return Socket(result);
}

void Socket::connect(const SocketAddress& address) const {
    if (::connect(descriptor_.get(), asSockaddr(address.bytes_), address.size_) != 0 && errno != EINPROGRESS) {
        throw SocketError(errno);
    }
}

SocketAddress Socket::localAddress() const {
    SocketAddress address;
    orSocketError(getsockname(descriptor_.get(), asSockaddr(address.bytes_), &address.size_));
    return address;
}

SocketAddress Socket::peerAddress() const {
    SocketAddress address;
    orSocketError(getpeername(descriptor_.get(), asSockaddr(address.bytes_), &address.size_));
    return address;
}

std::optional<size_t> Socket::read(std::span<uint8_t> buffer) const {
    return unlessWouldBlock(recv(descriptor_.get(), buffer.data(), buffer.size(), 0));
}

std::optional<size_t> Socket::write(ByteView bytes) const {
    return unlessWouldBlock(::send(descriptor_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
}

void Socket::endOutput() const {
    shutdown(descriptor_.get(), SHUT_WR);
}

std::optional<Socket::Datagram> Socket::receive(std::span<uint8_t> buffer) const {
    SocketAddress sender;
    const std::optional<size_t> size = unlessWouldBlock(
        recvfrom(descriptor_.get(), buffer.data(), buffer.size(), 0, asSockaddr(sender.bytes_), &sender.size_));
    if (!size) return std::nullopt;
    return Datagram{*size, sender};
}

bool Socket::send(ByteView bytes, const SocketAddress& to) const {
    const ssize_t result = sendto(descriptor_.get(), bytes.data(), bytes.size(), 0, asSockaddr(to.bytes_), to.size_);
    return unlessWouldBlock(result).has_value();
}

SocketReadiness Socket::readinessOf(int descriptor) {
    pollfd watch{descriptor, POLLIN | POLLOUT};
    const int events = poll(&watch, 1, 0) > 0 ? watch.revents : 0;
    return {.canRead = (events & POLLIN) != 0,
            .canWrite = (events & POLLOUT) != 0,
            .hasHungUp = (events & POLLHUP) != 0,
            .hasFailed = (events & POLLERR) != 0};
}

void Socket::awaitInput(std::chrono::milliseconds patience) const {
    pollfd watch{descriptor_.get(), POLLIN};
    poll(&watch, 1, static_cast<int>(patience.count()));
}

size_t Socket::unreadBytes() const {
    int count = 0;
    return ioctl(descriptor_.get(), FIONREAD, &count) == 0 ? count : 0;
}

int Socket::takeError() const {
    return rawOption<int>(SOL_SOCKET, SO_ERROR);
}

int Socket::option(Option option) const {
    const auto [level, name] = kSocketOptions[static_cast<int>(option)];
    int value = 0;
    orSocketError(getRawOption(level, name, &value, sizeof value));
    return value;
}

void Socket::setOption(Option option, int value) const {
    const auto [level, name] = kSocketOptions[static_cast<int>(option)];
    setRawOption(level, name, value);
}

int Socket::getRawOption(int level, int name, void* value, uint32_t size) const {
    return getsockopt(descriptor_.get(), level, name, value, &size);
}

void Socket::setRawOption(int level, int name, const void* value, uint32_t size) const {
    orSocketError(setsockopt(descriptor_.get(), level, name, value, size));
}

}  // namespace softkey
