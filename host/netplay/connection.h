#pragma once

#include <deque>
#include <random>

#include "base/os/socket.h"
#include "host/netplay/messages.h"
#include "host/netplay/options.h"
#include "jsr82/link/message.h"
#include "jsr82/link/sealed_stream.h"

namespace softkey::host::netplay {

// The sealed TCP connection between a host and one guest. It never blocks. Times are on the wall clock.
class Connection {
public:
    using Role = bluetooth::SealedStream::Role;
    static constexpr Time kSilenceLimit = std::chrono::seconds(10);
    // The largest message of each sort, in bytes.
    static constexpr size_t kLargestUsual = 64 << 10;
    static constexpr size_t kLargestSaves = 96 << 20;
    static constexpr size_t kLargestState = 256 << 20;

    Connection(Socket socket, std::string address, const bluetooth::Key& roomKey, Role role, const Options& options,
               Time now);

    const std::string& address() const { return address_; }
    // Why it is over, if it is. Only the first reason is kept.
    const std::optional<std::string>& failure() const { return failure_; }
    void fail(const std::string& reason);
    // Whether the other end has named the protocol, and whether it has shown that it knows the room's code.
    bool isGreeted() const { return stream_.greeted(); }
    bool isProven() const { return isProven_; }

    // Takes in what has arrived, for next() to give.
    void read(Time now);
    // The next message, less pings. A fault, or a message over `largest` bytes, becomes the failure.
    std::optional<Message> next(Time now, size_t largest);
    void send(Message message, Time now);
    // Writes what is due and what the socket will take, with a ping now and then.
    void flush(Time now);
    // In the place of read, next and flush: sees the last words out, and says when it may be destroyed.
    bool close(Time now);

    // Over the last few pings.
    Time meanPing() const;
    Time leastPing() const;
    Time silence(Time now) const { return now - lastHeard_; }

private:
    void takePing(const Ping& ping, Time now);
    void write(Time now);

    Socket socket_;
    std::string address_;
    bluetooth::SealedStream stream_;
    Time latency_;
    Time jitter_;
    std::minstd_rand jitterSource_{std::random_device()()};
    std::deque<std::pair<Time, Bytes>> delayed_;
    size_t delayedBytes_ = 0;
    bluetooth::Allowance messagesAllowed_;
    // Why the stream has ended. What came before that is still to be given.
    std::optional<std::string> ending_;
    std::optional<std::string> failure_;
    bool isProven_ = false;
    Time lastHeard_;
    Time nextPing_;
    std::deque<Time> pings_;
    std::optional<Time> closeBy_;
};

}  // namespace softkey::host::netplay
