#include "jsr82/link/peer.h"

#include <array>

namespace softkey::bluetooth {
namespace {

using namespace std::chrono_literals;

constexpr Time kHandshakeLimit = 5s;
constexpr Time kSilenceLimit = 10s;
constexpr Time kPingInterval = 1s;
constexpr size_t kMaxStrangerMessage = 16;
constexpr size_t kMaxUnsent = 16 << 20;
// Bounds the time that one peer can take from a slice.
constexpr int kReadsPerPoll = 8;

}  // namespace

Peer::Peer(Socket socket, std::string name, const Key& roomKey, SealedStream::Role role, Time now)
    : socket_(std::move(socket)),
      name_(std::move(name)),
      stream_(roomKey, role, randomBytes(SealedStream::kNonceSize)),
      allowance_(role == SealedStream::Role::Host ? kFloodLimit : kMaxGuests * kFloodLimit),
      began_(now),
      lastHeard_(now),
      lastPing_(now) {
    socket_.setOption(Socket::Option::NoDelay, 1);
}

void Peer::fail(const std::string& reason) {
    if (!failure_) failure_ = reason;
}

std::optional<std::string> Peer::readSocket() {
    std::array<uint8_t, 32 << 10> buffer;
    try {
        for (int i = 0; i < kReadsPerPoll; ++i) {
            const std::optional<size_t> count = socket_.read(buffer);
            if (!count) break;
            if (*count == 0) return "it closed the connection";
            stream_.feed(ByteView(buffer).first(*count));
        }
    } catch (const SocketError& error) {
        return error.what();
    }
    return std::nullopt;
}

std::vector<Message> Peer::receive(Time now) {
    std::vector<Message> messages;
    if (failure_) return messages;
    const std::optional<std::string> ending = readSocket();
    bool drained = false;
    try {
        // A stranger gets one message at a time, because that message decides the limit for the next.
        while (!drained && (member_ || messages.empty())) {
            const auto bytes = stream_.next(member_ ? Message::kMaxSize : kMaxStrangerMessage);
            drained = !bytes;
            if (!bytes) continue;
            Message message = decodeMessage(*bytes);
            lastHeard_ = now;
            if (!allowance_.spend(floodCost(message.frame), now)) throw Malformed("it floods the room");
            if (message.type != Message::Type::Ping) messages.push_back(std::move(message));
        }
    } catch (const Malformed& fault) {
        fail(fault.what());
    }
    if (ending && drained) fail(*ending);
    if (!member_ && messages.empty() && now - began_ > kHandshakeLimit) fail("it does not answer");
    if (now - lastHeard_ > kSilenceLimit) fail("it has stalled");
    return messages;
}

void Peer::send(const Message& message) {
    if (failure_) return;
    stream_.send(encode(message));
    if (stream_.output().size() > kMaxUnsent) fail("it does not read");
}

void Peer::writeSocket() {
    const ByteView output = stream_.output();
    if (output.empty()) return;
    try {
        if (const std::optional<size_t> count = socket_.write(output)) stream_.wrote(*count);
    } catch (const SocketError& error) {
        // Once the peer has spoken, reading meets any fault too, and only after what it has already sent.
        if (!greeted()) fail(error.what());
    }
}

void Peer::flush(Time now) {
    if (member_ && now - lastPing_ >= kPingInterval) {
        lastPing_ = now;
        send({Message::Type::Ping});
    }
    writeSocket();
}

void Peer::sayFarewell() {
    if (greeted()) stream_.send(encode(Message{Message::Type::Ping}));
    writeSocket();
}

void Peer::leave() {
    constexpr int kSteps = 20;
    // Closing with input unread would reset the connection, and the peer could lose our last words.
    for (int step = 0; step < kSteps && !failure_; ++step) {
        writeSocket();
        if (stream_.output().empty()) socket_.endOutput();
        awaitInput(10ms);
        if (readSocket().has_value()) return;
    }
}

}  // namespace softkey::bluetooth
