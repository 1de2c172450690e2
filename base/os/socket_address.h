#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace softkey {

// what() is only the cause, such as "Connection refused".
class SocketError : public std::runtime_error {
public:
    // Takes an errno.
    explicit SocketError(int code);
    explicit SocketError(const std::string& cause) : std::runtime_error(cause) {}

    int code() const { return code_; }

private:
    int code_ = 0;
};

// Where a socket is, in any family of addresses.
class SocketAddress {
public:
    static constexpr size_t kLongestHostName = 1024;
    enum class Versions { Ipv4, Ipv4AndIpv6 };

    // Nothing unless the host is four numbers, such as 127.0.0.1.
    static std::optional<SocketAddress> parseIpv4(const std::string& host, uint16_t port);
    static SocketAddress anyIpv4(uint16_t port);
    // Waits for the system's resolver, and gives at least one. Throws SocketError.
    static std::vector<SocketAddress> lookUp(const std::string& host, uint16_t port, Versions versions);
    // One for each IPv4 network that this PC is on, loopback included.
    static std::vector<SocketAddress> broadcasts(uint16_t port);

    // For another family than the Internet's, from and to the structure that its own header declares.
    template <class Raw>
    static SocketAddress ofRaw(const Raw& raw) {
        static_assert(sizeof raw <= kRoom);
        return {&raw, sizeof raw};
    }
    template <class Raw>
    Raw raw() const {
        static_assert(sizeof(Raw) <= kRoom);
        Raw copy;
        std::memcpy(&copy, bytes_, sizeof copy);
        return copy;
    }

    SocketAddress() = default;

    // In numbers.
    std::string host() const;
    uint16_t port() const;
    SocketAddress withPort(uint16_t port) const;
    // As 192.168.1.5:4000 or [::1]:4000.
    std::string text() const;

private:
    friend class Socket;
    static constexpr uint32_t kRoom = 128;

    SocketAddress(const void* bytes, uint32_t size) : size_(size) { std::memcpy(bytes_, bytes, size); }
    int family() const;

    alignas(8) uint8_t bytes_[kRoom] = {};
    uint32_t size_ = kRoom;
};

}  // namespace softkey
