#pragma once

// What differs between the sockets of Linux and of Windows. Only base/os includes this.

#ifdef _WIN32
#include <ws2tcpip.h>

#include "base/os/windows/win32.h"
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

#include <vector>

#include "base/os/socket.h"

namespace softkey::sockets {

// Call it before any other use of the system's sockets.
void start();
// As an errno. A call that would have to wait gives EAGAIN.
int lastError();
// Turns the value of the option SO_ERROR into an errno.
int errnoOf(int code);

// These give sockets that never block and that no child process inherits, or an empty one and lastError().
FileDescriptor open(int family, int type, int protocol);
FileDescriptor accept(int listener, sockaddr* caller, socklen_t* size);
FileDescriptor duplicate(int socket);

// Whether accept's error is a fault of one caller, and no reason to stop listening.
bool isCallersFault(int error);
// Lets a listener take a port whose last connections are still closing, but not one that another listens on.
void allowRestart(int listener);
// Never raises a signal.
ptrdiff_t send(int socket, ByteView bytes);
ptrdiff_t receive(int socket, std::span<uint8_t> buffer, sockaddr* sender, socklen_t* size);
void endOutput(int socket);
// Room to write ends the wait only if `forOutput`.
SocketReadiness await(int socket, bool forOutput, std::chrono::milliseconds patience);
size_t unreadBytes(int socket);

// In network byte order.
struct Ipv4Network {
    uint32_t address;
    uint32_t mask;
};
// Those that are up and can broadcast, and loopback.
std::vector<Ipv4Network> ipv4Networks();

}  // namespace softkey::sockets
