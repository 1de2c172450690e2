#pragma once

#include <sys/socket.h>

#include <optional>
#include <string>
#include <vector>

#include "jsr82/descriptor.h"

namespace softkey::bluetooth {

struct SocketAddress {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;

    sockaddr* raw() { return reinterpret_cast<sockaddr*>(&storage); }
    const sockaddr* raw() const { return reinterpret_cast<const sockaddr*>(&storage); }
    // As 192.168.1.5:4000 or [::1]:4000.
    std::string text() const;
    uint16_t port() const;
};

// All sockets are non-blocking, and faults are SetupErrors.

// Takes HOST:PORT; one to listen on may leave out the host, or give port 0.
std::vector<SocketAddress> resolve(const std::string& text, bool toListen);
Descriptor listenOn(const SocketAddress& address);
SocketAddress localAddress(const Descriptor& socket);
// Empty if nobody is waiting.
Descriptor acceptFrom(const Descriptor& listener, SocketAddress& peer);
// Begins to connect. A later failure shows when the socket is used.
Descriptor dial(const SocketAddress& address);
// The text of errno.
std::string lastError();

}  // namespace softkey::bluetooth
