#pragma once

#include <sys/socket.h>

#include <optional>
#include <string>
#include <vector>

#include "base/os/file_descriptor.h"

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
FileDescriptor listenOn(const SocketAddress& address);
SocketAddress localAddress(const FileDescriptor& socket);
// Empty if nobody is waiting.
FileDescriptor acceptFrom(const FileDescriptor& listener, SocketAddress& peer);
// Begins to connect. A later failure shows when the socket is used.
FileDescriptor dial(const SocketAddress& address);
// The text of errno.
std::string lastError();

}  // namespace softkey::bluetooth
