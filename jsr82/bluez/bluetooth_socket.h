#pragma once

#include <bluetooth/bluetooth.h>

#include <deque>

#include "base/os/socket.h"
#include "jsr82/stack/radio.h"

namespace softkey::bluetooth {

bdaddr_t toBdaddr(Address address);

// A non-blocking RFCOMM or L2CAP socket of the kernel's. Methods that return an int give 0 or an errno.
class BluetoothSocket {
public:
    explicit BluetoothSocket(const Terms& terms) : terms_(terms) {}

    int listen(Address local);
    uint16_t localPort() const;
    std::optional<BluetoothSocket> accept() const;

    int connect(Address local, Address device, uint16_t port);
    // Nothing while it is still connecting.
    std::optional<int> connectResult() const;

    const Terms& terms() const { return terms_; }
    Address peer() const { return peer_; }
    uint16_t peerMtu() const;
    Security security() const;

    void queue(ByteView message);
    size_t queued() const { return queued_; }
    // Writes what the kernel will take, and returns how much that was.
    size_t flush();
    // Adds what has arrived to `messages`, as far as the game has kept up. Gives an errno once the connection is over.
    std::optional<int> receive(std::vector<Bytes>& messages);
    void consumed(size_t size) { unread_ -= windowCost(size); }

private:
    void open(Address local);
    // Gives nothing if there is nothing to read, or a fault, which it notes.
    std::optional<size_t> read(std::span<uint8_t> buffer);

    Terms terms_;
    Socket socket_;
    Address peer_ = 0;
    std::deque<Bytes> outbox_;
    size_t queued_ = 0;
    size_t unread_ = 0;
    int endingError_ = 0;
};

}  // namespace softkey::bluetooth
