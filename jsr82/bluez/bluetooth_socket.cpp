#include "jsr82/bluez/bluetooth_socket.h"

#include <bluetooth/l2cap.h>
#include <bluetooth/rfcomm.h>

#include <array>

namespace softkey::bluetooth {
namespace {

// L2CAP has no flow control, and the kernel drops the packets that nobody reads, so they are kept here instead.
constexpr size_t kMaxUnreadPackets = 4 << 20;

SocketAddress kernelAddress(bool packets, Address address, uint16_t port) {
    if (!packets) return SocketAddress::ofRaw(sockaddr_rc{AF_BLUETOOTH, toBdaddr(address), static_cast<uint8_t>(port)});
    return SocketAddress::ofRaw(
        sockaddr_l2{.l2_family = AF_BLUETOOTH, .l2_psm = htobs(port), .l2_bdaddr = toBdaddr(address)});
}

template <class Action>
int errnoOf(Action action) {
    try {
        action();
        return 0;
    } catch (const SocketError& error) {
        return error.code();
    }
}

}  // namespace

bdaddr_t toBdaddr(Address address) {
    bdaddr_t bytes{};
    for (int i = 0; i < 6; ++i) bytes.b[i] = static_cast<uint8_t>(address >> (8 * i));
    return bytes;
}

void BluetoothSocket::open(Address local) {
    const SocketAddress address = kernelAddress(terms_.packets, local, 0);
    socket_ = terms_.packets ? Socket(address, Socket::Type::OrderedPackets, BTPROTO_L2CAP)
                             : Socket(address, Socket::Type::Stream, BTPROTO_RFCOMM);
    socket_.bind(address);
    if (terms_.packets) {
        auto options = socket_.rawOption<l2cap_options>(SOL_L2CAP, L2CAP_OPTIONS);
        options.imtu = terms_.receiveMtu;
        socket_.setRawOption(SOL_L2CAP, L2CAP_OPTIONS, options);
    }
    if (terms_.security != Security::None)
        socket_.setRawOption(SOL_BLUETOOTH, BT_SECURITY, bt_security{BT_SECURITY_MEDIUM});
}

int BluetoothSocket::listen(Address local) {
    return errnoOf([&] {
        open(local);
        socket_.listen(kMaxBacklog);
    });
}

uint16_t BluetoothSocket::localPort() const {
    const SocketAddress address = socket_.localAddress();
    return terms_.packets ? btohs(address.raw<sockaddr_l2>().l2_psm) : address.raw<sockaddr_rc>().rc_channel;
}

std::optional<BluetoothSocket> BluetoothSocket::accept() const {
    SocketAddress caller;
    BluetoothSocket accepted(terms_);
    errnoOf([&] { accepted.socket_ = socket_.accept(&caller).value_or(Socket()); });
    if (!accepted.socket_) return std::nullopt;
    const bdaddr_t peer = terms_.packets ? caller.raw<sockaddr_l2>().l2_bdaddr : caller.raw<sockaddr_rc>().rc_bdaddr;
    for (int i = 5; i >= 0; --i) accepted.peer_ = accepted.peer_ << 8 | peer.b[i];
    return accepted;
}

int BluetoothSocket::connect(Address local, Address device, uint16_t port) {
    return errnoOf([&] {
        open(local);
        peer_ = device;
        socket_.connect(kernelAddress(terms_.packets, device, port));
    });
}

std::optional<int> BluetoothSocket::connectResult() const {
    const SocketReadiness ready = socket_.readiness();
    if (!ready.any()) return std::nullopt;
    // A server may answer and hang up before this looks, and its answer must not be lost.
    if (ready.hasHungUp && socket_.unreadBytes() > 0) return 0;
    return socket_.takeError();
}

uint16_t BluetoothSocket::peerMtu() const {
    return terms_.packets ? socket_.rawOption<l2cap_options>(SOL_L2CAP, L2CAP_OPTIONS).omtu : kMaxMtu;
}

Security BluetoothSocket::security() const {
    // Linux never authenticates a link without also encrypting it.
    const int level = socket_.rawOption<bt_security>(SOL_BLUETOOTH, BT_SECURITY).level;
    return level >= BT_SECURITY_MEDIUM ? Security::Encrypted : Security::None;
}

void BluetoothSocket::queue(ByteView message) {
    outbox_.push_back(copyOf(message));
    queued_ += windowCost(message.size());
}

size_t BluetoothSocket::flush() {
    size_t total = 0;
    while (!outbox_.empty()) {
        Bytes& message = outbox_.front();
        std::optional<size_t> written;
        // Reading meets any fault too, and reports it.
        errnoOf([&] { written = socket_.write(message); });
        if (!written) break;
        const auto count = static_cast<ptrdiff_t>(*written);
        total += count;
        queued_ -= count;
        message.erase(message.begin(), message.begin() + count);
        if (!message.empty()) break;
        queued_ -= windowCost(0);
        outbox_.pop_front();
    }
    return total;
}

std::optional<size_t> BluetoothSocket::read(std::span<uint8_t> buffer) {
    try {
        return socket_.read(buffer);
    } catch (const SocketError& error) {
        endingError_ = error.code();
        return std::nullopt;
    }
}

std::optional<int> BluetoothSocket::receive(std::vector<Bytes>& messages) {
    // After a hang-up recv mixes zeros and errors in with the last data, so only several misses in a row mean the end.
    constexpr int kMissesAtEnd = 3;
    std::array<uint8_t, 8 << 10> buffer;
    for (int misses = 0; unread_ < (terms_.packets ? kMaxUnreadPackets : kWindow);) {
        const std::optional<size_t> count = read(buffer);
        const bool hasBytes = count.value_or(0) > 0;
        const bool ended = !hasBytes && (endingError_ != 0 || socket_.readiness().isOver());
        if (count && (hasBytes || (terms_.packets && !ended))) {
            messages.push_back(copyOf(ByteView(buffer).first(*count)));
            unread_ += windowCost(*count);
            misses = 0;
        } else if (!ended) {
            break;
        } else if (++misses == kMissesAtEnd) {
            return endingError_;
        }
    }
    return std::nullopt;
}

}  // namespace softkey::bluetooth
