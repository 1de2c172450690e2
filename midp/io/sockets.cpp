#include "midp/io/sockets.h"

#include <thread>

namespace softkey::midp::io {
namespace {

// MIDP's DELAY is the opposite of NoDelay. Its LINGER is always off, because lingering would stop the whole process
// as the socket closes, and the kernel sends what is left in any case.
constexpr std::optional<Socket::Option> kMidpOptions[] = {Socket::Option::NoDelay, std::nullopt,
                                                          Socket::Option::KeepAlive, Socket::Option::ReceiveBuffer,
                                                          Socket::Option::SendBuffer};

std::optional<Socket::Option> socketOption(int which) {
    if (which < 0 || which >= std::ssize(kMidpOptions)) throw vm::IllegalArgumentError("unknown socket option");
    return kMidpOptions[which];
}

std::string addressText(const SocketAddress& address) {
    return address.host() + ":" + std::to_string(address.port());
}

SocketAddress addressToListenOn(const std::string& host, int port) {
    if (const std::optional<SocketAddress> address = SocketAddress::parseIpv4(host, port)) return *address;
    throw vm::IoError("cannot listen on " + host + ":" + std::to_string(port));
}

std::optional<SocketAddress> lookUpHost(const std::string& host) {
    try {
        return SocketAddress::lookUp(host, 0, SocketAddress::Versions::Ipv4).front();
    } catch (const SocketError&) {
        return std::nullopt;
    }
}

}  // namespace

std::string SocketConnection::address(bool local) const {
    return addressText(
        raisingIoError("socket", [&] { return local ? socket_.localAddress() : socket_.peerAddress(); }));
}

int SocketConnection::option(int which) const {
    const std::optional<Socket::Option> option = socketOption(which);
    if (!option) return 0;
    const int value = raisingIoError("socket option", [this, known = *option] { return socket_.option(known); });
    return option == Socket::Option::NoDelay ? !value : value;
}

void SocketConnection::setOption(int which, int value) const {
    const std::optional<Socket::Option> option = socketOption(which);
    if (value < 0) throw vm::IllegalArgumentError("negative socket option");
    if (!option) return;
    const int setting = option == Socket::Option::NoDelay ? !value : value;
    raisingIoError("socket option", [&, known = *option] { socket_.setOption(known, setting); });
}

std::optional<int> TcpStream::read(std::span<uint8_t> buffer) {
    const std::optional<int> count = raisingIoError("socket", [&] { return socket_.read(buffer); });
    return count == 0 ? -1 : count;
}

std::optional<int> TcpStream::write(ByteView bytes) {
    return raisingIoError("socket", [&] { return socket_.write(bytes); });
}

TcpListener::TcpListener(const std::string& host, int port) {
    const SocketAddress address = addressToListenOn(host, port);
    socket_ = raisingIoError(address.text(), [&] { return Socket::listenOn(address, InternetAccess::kMaxChannels); });
}

std::unique_ptr<TcpStream> TcpListener::accept() {
    std::optional<Socket> accepted = raisingIoError("socket", [this] { return socket_.accept(); });
    return accepted ? std::make_unique<TcpStream>(std::move(*accepted)) : nullptr;
}

UdpPort::UdpPort(const std::string& host, int port) {
    const SocketAddress address = addressToListenOn(host, port);
    raisingIoError(address.text(), [&] {
        socket_ = Socket(address, Socket::Type::Datagrams);
        socket_.bind(address);
    });
}

std::optional<SocketAddress> UdpPort::resolve(const std::string& host) {
    if (const std::optional<SocketAddress> numeric = SocketAddress::parseIpv4(host, 0)) return numeric;
    if (awaitsLookup()) return std::nullopt;
    if (host.size() > SocketAddress::kLongestHostName) throw ConnectionNotFoundError("the host's name is too long");
    if (host != lookedUp_ || !lookUp_.valid()) {
        std::packaged_task task([host] { return lookUpHost(host); });
        lookUp_ = task.get_future();
        lookedUp_ = host;
        std::thread(std::move(task)).detach();
        return std::nullopt;
    }
    if (const std::optional<SocketAddress> address = lookUp_.get()) return address;
    lookUp_ = {};
    throw ConnectionNotFoundError("unknown host " + host);
}

bool UdpPort::awaitsLookup() const {
    return lookUp_.valid() && lookUp_.wait_for(Time(0)) != std::future_status::ready;
}

bool UdpPort::send(const std::string& host, int port, ByteView bytes) {
    const std::optional<SocketAddress> resolved = resolve(host);
    if (!resolved) return false;
    return raisingIoError("socket", [&, to = resolved->withPort(port)] { return socket_.send(bytes, to); });
}

std::optional<int> UdpPort::receive(std::span<uint8_t> buffer) {
    const std::optional<Socket::Datagram> datagram = raisingIoError("socket", [&] { return socket_.receive(buffer); });
    if (!datagram) return std::nullopt;
    lastSender_ = addressText(datagram->sender);
    return static_cast<int>(datagram->size);
}

}  // namespace softkey::midp::io
