#pragma once

#include <string>

#include "base/os/socket.h"

namespace softkey::host::jdwp {

// The handshake and the packets on a debugger's socket. It waits only where it says so, and throws nothing.
class Connection {
public:
    static constexpr size_t kLongestPacket = 4 << 20;

    explicit Connection(Socket socket);

    // Moves what bytes can be moved, in both directions.
    void exchange();
    void awaitInput(std::chrono::milliseconds patience) const;
    // Nothing unless a whole packet has come, and the debugger has been taking its replies.
    std::optional<Bytes> takePacket();
    void send(ByteView packet);
    // Gives the debugger a moment to take the last packets.
    void finish();

    bool hasShakenHands() const { return hasShakenHands_; }
    bool isBackedUp() const { return outgoing_.size() > kLongestPacket; }
    bool isClosed() const { return !socket_; }
    // Why it was closed, unless the debugger simply left.
    const std::string& fault() const { return fault_; }

private:
    void close(std::string fault);

    Socket socket_;
    Bytes incoming_;
    Bytes outgoing_;
    bool hasShakenHands_ = false;
    std::string fault_;
};

}  // namespace softkey::host::jdwp
