#include "jsr82/bluez/socket.h"

#include <bluetooth/l2cap.h>
#include <bluetooth/rfcomm.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>

namespace softkey::bluetooth {
namespace {

// L2CAP has no flow control, and the kernel drops the packets that nobody reads, so they are kept here instead.
constexpr size_t kMaxUnreadPackets = 4 << 20;

struct KernelAddress {
    union {
        sockaddr_l2 l2cap;
        sockaddr_rc rfcomm;
    };
    socklen_t size;

    KernelAddress(bool packets, Address address = 0, uint16_t port = 0)
        : l2cap{}, size(packets ? sizeof l2cap : sizeof rfcomm) {
        if (packets) {
            l2cap = {.l2_family = AF_BLUETOOTH, .l2_psm = htobs(port), .l2_bdaddr = toBdaddr(address)};
        } else {
            rfcomm = {AF_BLUETOOTH, toBdaddr(address), static_cast<uint8_t>(port)};
        }
    }
    sockaddr* raw() { return reinterpret_cast<sockaddr*>(&l2cap); }
};

template <class Option>
Option socketOption(const FileDescriptor& socket, int level, int name) {
    Option option{};
    socklen_t size = sizeof option;
    getsockopt(socket.get(), level, name, &option, &size);
    return option;
}

bool hungUp(const FileDescriptor& socket) {
    return (readiness(socket.get()) & (POLLHUP | POLLERR)) != 0;
}

}  // namespace

bdaddr_t toBdaddr(Address address) {
    bdaddr_t bytes{};
    for (int i = 0; i < 6; ++i) bytes.b[i] = static_cast<uint8_t>(address >> (8 * i));
    return bytes;
}

int readiness(int descriptor) {
    pollfd watch{descriptor, POLLIN | POLLOUT};
    return poll(&watch, 1, 0) > 0 ? watch.revents : 0;
}

int BluetoothSocket::open(Address local) {
    const int type = (terms_.packets ? SOCK_SEQPACKET : SOCK_STREAM) | SOCK_NONBLOCK | SOCK_CLOEXEC;
    descriptor_ = FileDescriptor(socket(AF_BLUETOOTH, type, terms_.packets ? BTPROTO_L2CAP : BTPROTO_RFCOMM));
    KernelAddress address(terms_.packets, local);
    if (!descriptor_ || bind(descriptor_.get(), address.raw(), address.size) != 0) return errno;
    if (terms_.packets) {
        auto options = socketOption<l2cap_options>(descriptor_, SOL_L2CAP, L2CAP_OPTIONS);
        options.imtu = terms_.receiveMtu;
        if (setsockopt(descriptor_.get(), SOL_L2CAP, L2CAP_OPTIONS, &options, sizeof options) != 0) return errno;
    }
    if (terms_.security == Security::None) return 0;
    const bt_security security{BT_SECURITY_MEDIUM};
    return setsockopt(descriptor_.get(), SOL_BLUETOOTH, BT_SECURITY, &security, sizeof security) == 0 ? 0 : errno;
}

int BluetoothSocket::listen(Address local) {
    if (const int error = open(local)) return error;
    return ::listen(descriptor_.get(), kMaxBacklog) == 0 ? 0 : errno;
}

uint16_t BluetoothSocket::localPort() const {
    KernelAddress address(terms_.packets);
    getsockname(descriptor_.get(), address.raw(), &address.size);
    return terms_.packets ? btohs(address.l2cap.l2_psm) : address.rfcomm.rc_channel;
}

std::optional<BluetoothSocket> BluetoothSocket::accept() const {
    KernelAddress address(terms_.packets);
    BluetoothSocket accepted(terms_);
    accepted.descriptor_ =
        FileDescriptor(accept4(descriptor_.get(), address.raw(), &address.size, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (!accepted.descriptor_) return std::nullopt;
    const bdaddr_t peer = terms_.packets ? address.l2cap.l2_bdaddr : address.rfcomm.rc_bdaddr;
    for (int i = 5; i >= 0; --i) accepted.peer_ = accepted.peer_ << 8 | peer.b[i];
    return accepted;
}

int BluetoothSocket::connect(Address local, Address device, uint16_t port) {
    if (const int error = open(local)) return error;
    peer_ = device;
    KernelAddress address(terms_.packets, device, port);
    return ::connect(descriptor_.get(), address.raw(), address.size) == 0 || errno == EINPROGRESS ? 0 : errno;
}

std::optional<int> BluetoothSocket::connectResult() const {
    const int ready = readiness(descriptor_.get());
    if (ready == 0) return std::nullopt;
    // A server may answer and hang up before this looks, and its answer must not be lost.
    int unread = 0;
    if ((ready & POLLHUP) && ioctl(descriptor_.get(), FIONREAD, &unread) == 0 && unread > 0) return 0;
    return socketOption<int>(descriptor_, SOL_SOCKET, SO_ERROR);
}

uint16_t BluetoothSocket::peerMtu() const {
    return terms_.packets ? socketOption<l2cap_options>(descriptor_, SOL_L2CAP, L2CAP_OPTIONS).omtu : kMaxMtu;
}

Security BluetoothSocket::security() const {
    // Linux never authenticates a link without also encrypting it.
    const int level = socketOption<bt_security>(descriptor_, SOL_BLUETOOTH, BT_SECURITY).level;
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
        const ssize_t count = send(descriptor_.get(), message.data(), message.size(), MSG_NOSIGNAL);
        if (count < 0) break;
        total += count;
        queued_ -= count;
        message.erase(message.begin(), message.begin() + count);
        if (!message.empty()) break;
        queued_ -= windowCost(0);
        outbox_.pop_front();
    }
    return total;
}

std::optional<int> BluetoothSocket::receive(std::vector<Bytes>& messages) {
    // After a hang-up recv mixes zeros and errors in with the last data, so only several misses in a row mean the end.
    constexpr int kMissesAtEnd = 3;
    std::array<uint8_t, 8 << 10> buffer;
    for (int misses = 0; unread_ < (terms_.packets ? kMaxUnreadPackets : kWindow);) {
        const ssize_t count = recv(descriptor_.get(), buffer.data(), buffer.size(), 0);
        if (count < 0 && errno != EAGAIN) endingError_ = errno;
        const bool ended = count <= 0 && (endingError_ != 0 || hungUp(descriptor_));
        if (count > 0 || (count == 0 && terms_.packets && !ended)) {
            messages.push_back(copyOf(ByteView(buffer).first(count)));
            unread_ += windowCost(count);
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
