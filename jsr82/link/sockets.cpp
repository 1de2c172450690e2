#include "jsr82/link/sockets.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include <charconv>
#include <cstring>
#include <memory>
#include <system_error>

#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {
namespace {

FileDescriptor streamSocket(const SocketAddress& address) {
    return FileDescriptor(socket(address.storage.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

void sendPromptly(const FileDescriptor& socket) {
    const int on = 1;
    setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

}  // namespace

std::string lastError() {
    return std::generic_category().message(errno);
}

std::string SocketAddress::text() const {
    char host[NI_MAXHOST] = "";
    getnameinfo(raw(), size, host, sizeof host, nullptr, 0, NI_NUMERICHOST);
    return (storage.ss_family == AF_INET6 ? "[" + std::string(host) + "]" : host) + ":" + std::to_string(port());
}

uint16_t SocketAddress::port() const {
    return ntohs(storage.ss_family == AF_INET6 ? reinterpret_cast<const sockaddr_in6&>(storage).sin6_port
                                               : reinterpret_cast<const sockaddr_in&>(storage).sin_port);
}

std::vector<SocketAddress> resolve(const std::string& text, bool toListen) {
    const size_t colon = text.rfind(':');
    std::string host = colon == std::string::npos ? "" : text.substr(0, colon);
    const std::string port = text.substr(colon + 1);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty() && toListen) host = "0.0.0.0";
    uint16_t number = 0;
    const auto [stop, fault] = std::from_chars(port.data(), port.data() + port.size(), number);
    if (host.empty() || fault != std::errc() || *stop != '\0' || (number == 0 && !toListen)) {
        throw SetupError((toListen ? "--link-listen takes [ADDRESS:]PORT" : "--link takes HOST:PORT") +
                         (", not '" + text + "'"));
    }

    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* first = nullptr;
    if (const int error = getaddrinfo(host.c_str(), port.c_str(), &hints, &first); error != 0) {
        throw SetupError("cannot find " + host + ": " + gai_strerror(error));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(first, freeaddrinfo);
    std::vector<SocketAddress> addresses;
    for (const addrinfo* each = first; each; each = each->ai_next) {
        SocketAddress& address = addresses.emplace_back();
        address.size = each->ai_addrlen;
        std::memcpy(&address.storage, each->ai_addr, each->ai_addrlen);
    }
    return addresses;
}

FileDescriptor listenOn(const SocketAddress& address) {
    FileDescriptor listener = streamSocket(address);
    const int on = 1;
    if (!listener || setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(listener.get(), address.raw(), address.size) != 0 || listen(listener.get(), SOMAXCONN) != 0) {
        const std::string cause = lastError();
        throw SetupError("cannot listen on " + address.text() + ": " + cause);
    }
    return listener;
}

SocketAddress localAddress(const FileDescriptor& socket) {
    SocketAddress address;
    getsockname(socket.get(), address.raw(), &address.size);
    return address;
}

FileDescriptor acceptFrom(const FileDescriptor& listener, SocketAddress& peer) {
    FileDescriptor socket(accept4(listener.get(), peer.raw(), &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (socket) sendPromptly(socket);
    return socket;
}

FileDescriptor dial(const SocketAddress& address) {
    FileDescriptor socket = streamSocket(address);
    if (!socket || (connect(socket.get(), address.raw(), address.size) != 0 && errno != EINPROGRESS)) {
        throw SetupError(lastError());
    }
    sendPromptly(socket);
    return socket;
}

}  // namespace softkey::bluetooth
