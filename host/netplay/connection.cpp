#include "host/netplay/connection.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace softkey::host::netplay {
namespace {

using namespace std::chrono_literals;

constexpr Time kPingInterval = 500ms;
constexpr size_t kPingsKept = 4;
constexpr size_t kMostMessagesInASecond = 20'000;
// Bounds the time that one peer can take from the game.
constexpr int kReadsAtOnce = 16;

}  // namespace

Connection::Connection(Socket socket, std::string address, const bluetooth::Key& roomKey, Role role,
                       const Options& options, Time now)
    : socket_(std::move(socket)),
      address_(std::move(address)),
      stream_(roomKey, role, bluetooth::randomBytes(bluetooth::SealedStream::kNonceSize), bluetooth::kNetplayProtocol),
      latency_(options.latency),
      jitter_(options.jitter),
      messagesAllowed_(kMostMessagesInASecond),
      lastHeard_(now),
      nextPing_(now) {
    socket_.setOption(Socket::Option::NoDelay, 1);
}

void Connection::fail(const std::string& reason) {
    if (!failure_) failure_ = reason;
}

void Connection::read(Time now) {
    std::array<uint8_t, 32 << 10> buffer;
    try {
        for (int turn = 0; turn < kReadsAtOnce && !ending_; ++turn) {
            const std::optional<size_t> count = socket_.read(buffer);
            if (!count) break;
            if (*count == 0) ending_ = "it closed the connection";
            if (!closeBy_) stream_.feed(ByteView(buffer).first(*count));
            // A state can take longer to come than the limit on silence.
            if (isProven_) lastHeard_ = now;
        }
    } catch (const SocketError& error) {
        ending_ = error.what();
    }
}

std::optional<Message> Connection::next(Time now, size_t largest) {
    try {
        while (!failure_) {
            const std::optional<Bytes> bytes = stream_.next(isProven_ ? largest : kLargestUsual);
            if (!bytes) break;
            isProven_ = true;
            lastHeard_ = now;
            if (!messagesAllowed_.spend(1, now)) throw bluetooth::Malformed("it floods the connection");
            Message message = decode(*bytes);
            const Ping* ping = std::get_if<Ping>(&message);
            if (!ping) return message;
            takePing(*ping, now);
        }
    } catch (const bluetooth::Malformed& fault) {
        fail(fault.what());
    }
    if (ending_) fail(*ending_);
    if (silence(now) > kSilenceLimit) fail("it does not answer");
    return std::nullopt;
}

void Connection::takePing(const Ping& ping, Time now) {
    if (!ping.isAnswer) return send(Ping{ping.stamp, true}, now);
    if (ping.stamp > static_cast<uint64_t>(now.count())) return fail("it answered a ping that was never sent");
    pings_.push_back(std::min(now - Time(ping.stamp), kSilenceLimit));
    if (pings_.size() > kPingsKept) pings_.pop_front();
}

Time Connection::meanPing() const {
    return pings_.empty() ? Time(0) : std::accumulate(pings_.begin(), pings_.end(), Time(0)) / std::ssize(pings_);
}

Time Connection::leastPing() const {
    return pings_.empty() ? Time(0) : std::ranges::min(pings_);
}

void Connection::send(Message message, Time now) {
    const Time jitter(std::uniform_int_distribution<int64_t>(0, jitter_.count())(jitterSource_));
    delayedBytes_ += delayed_.emplace_back(now + latency_ + jitter, encode(std::move(message))).second.size();
    if (delayedBytes_ + stream_.output().size() > 2 * kLargestState) fail("it does not read");
}

void Connection::write(Time now) {
    for (; stream_.greeted() && !delayed_.empty() && delayed_.front().first <= now; delayed_.pop_front()) {
        delayedBytes_ -= delayed_.front().second.size();
        stream_.send(delayed_.front().second);
    }
    try {
        while (!stream_.output().empty()) {
            const std::optional<size_t> count = socket_.write(stream_.output());
            if (!count) break;
            stream_.wrote(*count);
        }
    } catch (const SocketError& error) {
        // Once the peer has spoken, reading meets any fault too, and only after what it has already sent.
        if (!stream_.greeted()) fail(error.what());
    }
}

void Connection::flush(Time now) {
    // A ping after a failure tells a guest with the wrong code the cause, since it cannot open it.
    if ((isProven_ || failure_) && now >= nextPing_) {
        nextPing_ = now + kPingInterval;
        send(Ping{static_cast<uint64_t>(now.count())}, now);
    }
    write(now);
}

bool Connection::close(Time now) {
    if (!closeBy_) closeBy_ = now + latency_ + jitter_ + 2s;
    write(now);
    // Closing with input unread would reset the connection, and the peer could lose the last words.
    if (stream_.output().empty() && (delayed_.empty() || !stream_.greeted())) socket_.endOutput();
    read(now);
    return ending_ || now >= *closeBy_;
}

}  // namespace softkey::host::netplay
