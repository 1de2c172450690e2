#pragma once

#include <netinet/in.h>

#include <future>

#include "base/os/file_descriptor.h"
#include "midp/io/internet_access.h"
#include "midp/io/transfer.h"

namespace softkey::midp::io {

class Socket : public OpenConnection {
public:
    // "host:port" of this end or of the other.
    std::string address(bool local) const;
    // By SocketConnection's numbers.
    int option(int which) const;
    void setOption(int which, int value) const;

protected:
    FileDescriptor socket_;
};

class TcpStream final : public Socket, public ByteSource {
public:
    TcpStream(const std::string& hostAndPort, bool secure);
    explicit TcpStream(FileDescriptor accepted) { socket_ = std::move(accepted); }

    bool awaitsLookup() const override { return transfer_ && transfer_->awaitsLookup(); }
    bool connected();
    std::optional<int> read(std::span<uint8_t> buffer) override;
    // How many of the bytes were taken.
    std::optional<int> write(ByteView bytes);
    void endOutput();
    const Transfer* transfer() const { return transfer_.get(); }

private:
    static constexpr int kRecordSize = 16 << 10;

    std::unique_ptr<Transfer> transfer_;
    Bytes record_;
    bool secure_ = false;
};

class TcpListener final : public Socket {
public:
    TcpListener(const std::string& host, int port);
    // Null if nobody is calling.
    std::unique_ptr<TcpStream> accept();
};

class UdpPort final : public Socket {
public:
    UdpPort(const std::string& host, int port);

    bool awaitsLookup() const override;
    bool send(const std::string& host, int port, ByteView bytes);
    // What does not fit is dropped.
    std::optional<int> receive(std::span<uint8_t> buffer);
    const std::string& lastSender() const { return lastSender_; }

private:
    std::optional<in_addr> resolve(const std::string& host);

    std::string lookedUp_;
    std::shared_future<std::optional<in_addr>> lookUp_;
    std::string lastSender_;
};

}  // namespace softkey::midp::io
