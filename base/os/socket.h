#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "base/os/file_descriptor.h"
#include "base/os/socket_address.h"
#include "base/types.h"

namespace softkey {

struct SocketReadiness {
    bool canRead = false;
    bool canWrite = false;
    bool hasHungUp = false;
    bool hasFailed = false;

    bool isOver() const { return hasHungUp || hasFailed; }
    bool any() const { return canRead || canWrite || isOver(); }
};

// The one socket under a game's connections, the link between PCs and BlueZ. It never blocks: an empty result means
// "ask again later". Faults are SocketErrors.
class Socket {
public:
    enum class Type { Stream, Datagrams, OrderedPackets };
    enum class Option { NoDelay, KeepAlive, ReceiveBuffer, SendBuffer, ReuseAddress, Broadcast };
    struct Datagram {
        size_t size;
        SocketAddress sender;
    };

    Socket() = default;
    // Opens one for the family of this address, but does not bind it.
    Socket(const SocketAddress& family, Type type, int protocol = 0);
    // A TCP socket that listens.
    static Socket listenOn(const SocketAddress& address, int backlog);
    // A TCP socket that has begun to connect.
    static Socket dial(const SocketAddress& address);
    // A second handle on a socket that a library has opened.
    static Socket duplicate(int descriptor);
    // The same as readiness(), for a socket that a library keeps.
    static SocketReadiness readinessOf(int descriptor);

    explicit operator bool() const { return static_cast<bool>(descriptor_); }

    void bind(const SocketAddress& address) const;
    void listen(int backlog) const;
    // A caller that has failed already is passed over.
    std::optional<Socket> accept(SocketAddress* caller = nullptr) const;
    // Begins to connect. A later failure shows in takeError(), or when the socket is used.
    void connect(const SocketAddress& address) const;
    SocketAddress localAddress() const;
    SocketAddress peerAddress() const;

    // Gives 0 at the end of a stream.
    std::optional<size_t> read(std::span<uint8_t> buffer) const;
    // Gives how many of the bytes were taken.
    std::optional<size_t> write(ByteView bytes) const;
    void endOutput() const;
    // What does not fit is dropped.
    std::optional<Datagram> receive(std::span<uint8_t> buffer) const;
    // False if there is no room for it just now.
    bool send(ByteView bytes, const SocketAddress& to) const;

    SocketReadiness readiness() const { return readinessOf(descriptor_.get()); }
    // Waits until there is something to read, or this long.
    void awaitInput(std::chrono::milliseconds patience) const;
    size_t unreadBytes() const;
    // The errno of a failure that nothing has reported yet, or 0.
    int takeError() const;

    int option(Option option) const;
    void setOption(Option option, int value) const;
    // By the system's numbers, for a protocol with a header of its own. An option that cannot be read is all zeros.
    template <class Value>
    Value rawOption(int level, int name) const {
        Value value{};
        getRawOption(level, name, &value, sizeof value);
        return value;
    }
    template <class Value>
    void setRawOption(int level, int name, const Value& value) const {
        setRawOption(level, name, &value, sizeof value);
    }

private:
    explicit Socket(FileDescriptor descriptor) : descriptor_(std::move(descriptor)) {}
    int getRawOption(int level, int name, void* value, uint32_t size) const;
    void setRawOption(int level, int name, const void* value, uint32_t size) const;

    FileDescriptor descriptor_;
};

}  // namespace softkey
