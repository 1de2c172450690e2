#pragma once

#include <future>

#include "base/os/socket.h"
#include "midp/io/internet_access.h"

namespace softkey::midp::io {

// Passes an action's result on, or raises its SocketError as an IOException.
template <class Action>
auto raisingIoError(const std::string& subject, Action action) {
    try {
        return action();
    } catch (const SocketError& error) {
        throw vm::IoError(subject + ": " + error.what());
    }
}

class SocketConnection : public OpenConnection {
public:
    // "host:port" of this end or of the other.
    std::string address(bool local) const;
    // By the numbers of MIDP's interface of this name.
    int option(int which) const;
    void setOption(int which, int value) const;

protected:
    Socket socket_;
};

class TcpStream : public SocketConnection, public ByteSource {
public:
    explicit TcpStream(Socket socket = {}) { socket_ = std::move(socket); }

    virtual bool connected() { return true; }
    std::optional<int> read(std::span<uint8_t> buffer) override;
    // How many of the bytes were taken.
    virtual std::optional<int> write(ByteView bytes);
    virtual void endOutput() { socket_.endOutput(); }
};

class TcpListener final : public SocketConnection {
public:
    TcpListener(const std::string& host, int port);
    // Null if nobody is calling.
    std::unique_ptr<TcpStream> accept();
};

class UdpPort final : public SocketConnection {
public:
    UdpPort(const std::string& host, int port);

    bool awaitsLookup() const override;
    bool send(const std::string& host, int port, ByteView bytes);
    // What does not fit is dropped.
    std::optional<int> receive(std::span<uint8_t> buffer);
    const std::string& lastSender() const { return lastSender_; }

private:
    std::optional<SocketAddress> resolve(const std::string& host);

    std::string lookedUp_;
    std::shared_future<std::optional<SocketAddress>> lookUp_;
    std::string lastSender_;
};

}  // namespace softkey::midp::io
