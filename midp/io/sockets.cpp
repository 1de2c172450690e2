#include "midp/io/sockets.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>

#include <thread>

#include "midp/io/system_call.h"

namespace softkey::midp::io {
namespace {

constexpr int kLingerOption = 1;
constexpr std::pair<int, int> kSocketOptions[] = {{IPPROTO_TCP, TCP_NODELAY},
                                                  {SOL_SOCKET, SO_LINGER},
                                                  {SOL_SOCKET, SO_KEEPALIVE},
                                                  {SOL_SOCKET, SO_RCVBUF},
                                                  {SOL_SOCKET, SO_SNDBUF}};

std::pair<int, int> socketOption(int which) {
    if (which < 0 || which >= std::ssize(kSocketOptions)) throw vm::IllegalArgumentError("unknown socket option");
    return kSocketOptions[which];
}

std::string addressText(const sockaddr_storage& address, socklen_t size) {
    char host[NI_MAXHOST] = {};
    char port[NI_MAXSERV] = {};
    getnameinfo(reinterpret_cast<const sockaddr*>(&address), size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    return std::string(host) + ":" + port;
}

FileDescriptor boundSocket(int type, const std::string& host, int port) {
    const std::string subject = host + ":" + std::to_string(port);
    FileDescriptor bound(checked(socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), subject));
    const int on = 1;
    if (type == SOCK_STREAM) setsockopt(bound.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    if (inet_pton(AF_INET, host.c_str(), &address.sin_addr) != 1) throw vm::IoError("cannot listen on " + subject);
    checked(bind(bound.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), subject);
    return bound;
}

std::optional<int> unlessWouldBlock(ssize_t result) {
    if (result < 0 && (errno == EAGAIN || errno == EINTR)) return std::nullopt;
    return static_cast<int>(checked(result, "socket"));
}

std::optional<int> unlessWouldBlock(CURLcode result, size_t count) {
    if (result == CURLE_AGAIN) return std::nullopt;
    if (result != CURLE_OK) throw vm::IoError(curl_easy_strerror(result));
    return static_cast<int>(count);
}

std::optional<in_addr> lookUpHost(const std::string& host) {
    const addrinfo hints{.ai_family = AF_INET};
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) return std::nullopt;
    const in_addr address = reinterpret_cast<sockaddr_in*>(found->ai_addr)->sin_addr;
    freeaddrinfo(found);
    return address;
}

}  // namespace

std::string Socket::address(bool local) const {
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    checked((local ? getsockname : getpeername)(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size), "socket");
    return addressText(address, size);
}

int Socket::option(int which) const {
    const auto [level, name] = socketOption(which);
    int values[2] = {};
    socklen_t size = which == kLingerOption ? sizeof values : sizeof *values;
    checked(getsockopt(socket_.get(), level, name, values, &size), "socket option");
    if (which == kLingerOption) return values[0] ? values[1] : 0;
    // MIDP's DELAY is the opposite of TCP_NODELAY.
    return level == IPPROTO_TCP ? !values[0] : values[0];
}

void Socket::setOption(int which, int value) const {
    const auto [level, name] = socketOption(which);
    if (value < 0) throw vm::IllegalArgumentError("negative socket option");
    // Lingering would stop the whole process in close(). The kernel sends what is left in any case.
    if (which == kLingerOption) return;
    const int setting = level == IPPROTO_TCP ? !value : value;
    checked(setsockopt(socket_.get(), level, name, &setting, sizeof setting), "socket option");
}

TcpStream::TcpStream(const std::string& hostAndPort, bool secure)
    : transfer_(std::make_unique<Transfer>((secure ? "https://" : "http://") + hostAndPort)), secure_(secure) {
    transfer_->set(CURLOPT_CONNECT_ONLY, 1L);
    transfer_->set(CURLOPT_PROXY, "");
    transfer_->set(CURLOPT_SSL_ENABLE_ALPN, 0L);
}

bool TcpStream::connected() {
    if (socket_) return true;
    if (!transfer_->advance()) return false;
    transfer_->check();
    curl_socket_t active = CURL_SOCKET_BAD;
    curl_easy_getinfo(transfer_->handle(), CURLINFO_ACTIVESOCKET, &active);
    socket_ = FileDescriptor(checked(fcntl(active, F_DUPFD_CLOEXEC, 0), "socket"));
    return true;
}

std::optional<int> TcpStream::read(std::span<uint8_t> buffer) {
    std::optional<int> count;
    if (secure_) {
        size_t received = 0;
        const CURLcode result = curl_easy_recv(transfer_->handle(), buffer.data(), buffer.size(), &received);
        count = unlessWouldBlock(result, received);
    } else {
        count = unlessWouldBlock(recv(socket_.get(), buffer.data(), buffer.size(), 0));
    }
    return count == 0 ? -1 : count;
}

std::optional<int> TcpStream::write(ByteView bytes) {
    if (!secure_) return unlessWouldBlock(send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
    // TLS wants a refused write repeated from the same address, and the collector moves arrays.
    record_.assign(bytes.begin(), bytes.begin() + std::min<ptrdiff_t>(std::ssize(bytes), kRecordSize));
    size_t sent = 0;
    const CURLcode result = curl_easy_send(transfer_->handle(), record_.data(), record_.size(), &sent);
    return unlessWouldBlock(result, sent);
}

void TcpStream::endOutput() {
    if (!secure_) shutdown(socket_.get(), SHUT_WR);
}

TcpListener::TcpListener(const std::string& host, int port) {
    socket_ = boundSocket(SOCK_STREAM, host, port);
    checked(listen(socket_.get(), InternetAccess::kMaxChannels), "listen");
}

std::unique_ptr<TcpStream> TcpListener::accept() {
    // These are faults of one caller, and no reason for the game to stop listening.
    constexpr int kCallersFaults[] = {ECONNABORTED, ENETDOWN,     EPROTO,     ENOPROTOOPT, EHOSTDOWN,
                                      ENONET,       EHOSTUNREACH, EOPNOTSUPP, ENETUNREACH};
    const int result = accept4(socket_.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (result < 0 && std::ranges::count(kCallersFaults, errno) > 0) return nullptr;
    const auto accepted = unlessWouldBlock(result);
    return accepted ? std::make_unique<TcpStream>(FileDescriptor(*accepted)) : nullptr;
}

UdpPort::UdpPort(const std::string& host, int port) {
    socket_ = boundSocket(SOCK_DGRAM, host, port);
}

std::optional<in_addr> UdpPort::resolve(const std::string& host) {
    if (in_addr numeric{}; inet_pton(AF_INET, host.c_str(), &numeric) == 1) return numeric;
    if (awaitsLookup()) return std::nullopt;
    if (host.size() >= NI_MAXHOST) throw ConnectionNotFoundError("the host's name is too long");
    if (host != lookedUp_ || !lookUp_.valid()) {
        std::packaged_task task([host] { return lookUpHost(host); });
        lookUp_ = task.get_future();
        lookedUp_ = host;
        std::thread(std::move(task)).detach();
        return std::nullopt;
    }
    if (const std::optional<in_addr> address = lookUp_.get()) return address;
    lookUp_ = {};
    throw ConnectionNotFoundError("unknown host " + host);
}

bool UdpPort::awaitsLookup() const {
    return lookUp_.valid() && lookUp_.wait_for(Time(0)) != std::future_status::ready;
}

bool UdpPort::send(const std::string& host, int port, ByteView bytes) {
    const std::optional<in_addr> resolved = resolve(host);
    if (!resolved) return false;
    const sockaddr_in to{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = *resolved};
    const auto* address = reinterpret_cast<const sockaddr*>(&to);
    return unlessWouldBlock(sendto(socket_.get(), bytes.data(), bytes.size(), 0, address, sizeof to)).has_value();
}

std::optional<int> UdpPort::receive(std::span<uint8_t> buffer) {
    sockaddr_storage from{};
    socklen_t size = sizeof from;
    const auto count = unlessWouldBlock(
        recvfrom(socket_.get(), buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&from), &size));
    if (count) lastSender_ = addressText(from, size);
    return count;
}

}  // namespace softkey::midp::io
