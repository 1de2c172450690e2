#pragma once

#include "base/os/socket.h"
#include "jsr82/link/message.h"
#include "jsr82/link/sealed_stream.h"

namespace softkey::bluetooth {

// The TCP connection with one other process. It never blocks. Times are on the wall clock.
class Peer {
public:
    // What a guest may spend in a second. A host speaks for itself and the other guests, and may spend for them all.
    static constexpr size_t kFloodLimit = 8 << 20;
    static constexpr size_t kMaxGuests = 7;

    Peer(Socket socket, std::string name, const Key& roomKey, SealedStream::Role role, Time now);

    const std::string& name() const { return name_; }
    // Why the connection is over, if it is. Only the first reason is kept.
    const std::optional<std::string>& failure() const { return failure_; }
    void fail(const std::string& reason);

    // What has arrived, less pings. A fault ends the list and becomes the failure.
    std::vector<Message> receive(Time now);
    bool greeted() const { return stream_.greeted(); }
    void send(const Message& message);
    // Writes what the socket will take, with a ping once a second.
    void flush(Time now);
    // Sends a last ping, even after a failure. A guest with the wrong code cannot open it, and so learns the cause.
    void sayFarewell();
    // Waits briefly until the other end has read everything.
    void leave();

    // Waits until something arrives, or this long.
    void awaitInput(std::chrono::milliseconds patience) const { socket_.awaitInput(patience); }

    // Lifts the limits on a stranger's time and message size.
    void admit(Member member) { member_ = member; }
    std::optional<Member> member() const { return member_; }

private:
    // Says why the stream has ended, if it has.
    std::optional<std::string> readSocket();
    void writeSocket();

    Socket socket_;
    std::string name_;
    SealedStream stream_;
    std::optional<Member> member_;
    std::optional<std::string> failure_;
    Allowance allowance_;
    Time began_;
    Time lastHeard_;
    Time lastPing_;
};

}  // namespace softkey::bluetooth
