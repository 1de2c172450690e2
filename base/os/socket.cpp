#include "base/os/socket.h"

#include <cerrno>

#include "base/os/files.h"
#include "base/os/system.h"
#include "base/os/system_sockets.h"

namespace softkey {
namespace {

// These are in the order of Socket::Type and of Socket::Option.
constexpr int kSocketTypes[] = {SOCK_STREAM, SOCK_DGRAM, SOCK_SEQPACKET};
constexpr std::pair<int, int> kSocketOptions[] = {{IPPROTO_TCP, TCP_NODELAY}, {SOL_SOCKET, SO_KEEPALIVE},
                                                  {SOL_SOCKET, SO_RCVBUF},    {SOL_SOCKET, SO_SNDBUF},
                                                  {SOL_SOCKET, SO_REUSEADDR}, {SOL_SOCKET, SO_BROADCAST}};

template <class Result>
Result orSocketError(Result result) {
    if (result < 0) throw SocketError(sockets::lastError());
    return result;
}

FileDescriptor orSocketError(FileDescriptor socket) {
    orSocketError(socket.get());
    return socket;
}

std::optional<size_t> unlessWouldBlock(ptrdiff_t result) {
    if (result < 0 && (sockets::lastError() == EAGAIN || sockets::lastError() == EINTR)) return std::nullopt;
    return orSocketError(result);
}

sockaddr* asSockaddr(uint8_t* bytes) {
    return reinterpret_cast<sockaddr*>(bytes);
}

const sockaddr* asSockaddr(const uint8_t* bytes) {
    return reinterpret_cast<const sockaddr*>(bytes);
}

socklen_t* asLength(uint32_t& size) {
    return reinterpret_cast<socklen_t*>(&size);
}

}  // namespace

Socket::Socket(const SocketAddress& family, Type type, int protocol)
    : Socket(orSocketError(sockets::open(family.family(), kSocketTypes[static_cast<int>(type)], protocol))) {}

Socket Socket::listenOn(const SocketAddress& address, int backlog) {
    Socket listener(address, Type::Stream);
    sockets::allowRestart(listener.descriptor_.get());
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
    return Socket(orSocketError(sockets::duplicate(descriptor)));
}

void Socket::bind(const SocketAddress& address) const {
    orSocketError(::bind(descriptor_.get(), asSockaddr(address.bytes_), address.size_));
}

void Socket::listen(int backlog) const {
    orSocketError(::listen(descriptor_.get(), backlog));
}

std::optional<Socket> Socket::accept(SocketAddress* caller) const {
    SocketAddress address;
    FileDescriptor accepted = sockets::accept(descriptor_.get(), asSockaddr(address.bytes_), asLength(address.size_));
    if (!accepted && sockets::isCallersFault(sockets::lastError())) return std::nullopt;
    if (!unlessWouldBlock(accepted.get())) return std::nullopt;
    if (caller) *caller = address;
    return Socket(std::move(accepted));
}

void Socket::connect(const SocketAddress& address) const {
    if (::connect(descriptor_.get(), asSockaddr(address.bytes_), address.size_) == 0) return;
    // Windows says of a connection that is under way that it would block.
    const int error = sockets::lastError();
    if (error != (kIsWindows ? EAGAIN : EINPROGRESS)) throw SocketError(error);
}

SocketAddress Socket::localAddress() const {
    SocketAddress address;
    orSocketError(getsockname(descriptor_.get(), asSockaddr(address.bytes_), asLength(address.size_)));
    return address;
}

SocketAddress Socket::peerAddress() const {
    SocketAddress address;
    orSocketError(getpeername(descriptor_.get(), asSockaddr(address.bytes_), asLength(address.size_)));
    return address;
}

std::optional<size_t> Socket::read(std::span<uint8_t> buffer) const {
    return unlessWouldBlock(sockets::receive(descriptor_.get(), buffer, nullptr, nullptr));
}

std::optional<size_t> Socket::write(ByteView bytes) const {
    return unlessWouldBlock(sockets::send(descriptor_.get(), bytes));
}

void Socket::endOutput() const {
    sockets::endOutput(descriptor_.get());
}

std::optional<Socket::Datagram> Socket::receive(std::span<uint8_t> buffer) const {
    SocketAddress sender;
    const std::optional<size_t> size = unlessWouldBlock(
        sockets::receive(descriptor_.get(), buffer, asSockaddr(sender.bytes_), asLength(sender.size_)));
    if (!size) return std::nullopt;
    return Datagram{*size, sender};
}

bool Socket::send(ByteView bytes, const SocketAddress& to) const {
    const ptrdiff_t result =
        sendto(descriptor_.get(), asText(bytes).data(), bytes.size(), 0, asSockaddr(to.bytes_), to.size_);
    return unlessWouldBlock(result).has_value();
}

SocketReadiness Socket::readinessOf(int descriptor) {
    return sockets::await(descriptor, true, {});
}

void Socket::awaitInput(std::chrono::milliseconds patience) const {
    sockets::await(descriptor_.get(), false, patience);
}

size_t Socket::unreadBytes() const {
    return sockets::unreadBytes(descriptor_.get());
}

int Socket::takeError() const {
    return sockets::errnoOf(rawOption<int>(SOL_SOCKET, SO_ERROR));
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
    return getsockopt(descriptor_.get(), level, name, static_cast<char*>(value), asLength(size));
}

void Socket::setRawOption(int level, int name, const void* value, uint32_t size) const {
    orSocketError(setsockopt(descriptor_.get(), level, name, static_cast<const char*>(value), size));
}

}  // namespace softkey
