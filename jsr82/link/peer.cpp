#include "jsr82/link/peer.h"

#include <poll.h>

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

bool wouldBlock() {
    return errno == EAGAIN || errno == EINTR;
}

}  // namespace

Peer::Peer(FileDescriptor socket, std::string name, const Key& roomKey, SealedStream::Role role, Time now)
    : socket_(std::move(socket)),
      name_(std::move(name)),
      stream_(roomKey, role, randomBytes(SealedStream::kNonceSize)),
      allowance_(role == SealedStream::Role::Host ? kFloodLimit : kMaxGuests * kFloodLimit),
      began_(now),
      lastHeard_(now),
      lastPing_(now) {}

void Peer::fail(const std::string& reason) {
    if (!failure_) failure_ = reason;
}

bool Peer::readSocket() {
    std::array<uint8_t, 32 << 10> buffer;
    for (int i = 0; i < kReadsPerPoll; ++i) {
        const ssize_t count = recv(socket_.get(), buffer.data(), buffer.size(), 0);
        if (count < 0 && wouldBlock()) break;
        if (count == 0) errno = 0;
        if (count <= 0) return false;
        stream_.feed(ByteView(buffer).first(count));
    }
    return true;
}

std::vector<Message> Peer::receive(Time now) {
    std::vector<Message> messages;
    if (failure_) return messages;
    const bool open = readSocket();
    const std::string ending = open ? "" : errno == 0 ? "it closed the connection" : lastError();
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
    if (!open && drained) fail(ending);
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
    const ssize_t count = ::send(socket_.get(), output.data(), output.size(), MSG_NOSIGNAL);
    if (count > 0) stream_.wrote(count);
    // Once the peer has spoken, reading meets any fault too, and only after what it has already sent.
    if (count < 0 && !wouldBlock() && !greeted()) fail(lastError());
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
    constexpr int kStepMilliseconds = 10;
    // Closing with input unread would reset the connection, and the peer could lose our last words.
    for (int step = 0; step < kSteps && !failure_; ++step) {
        writeSocket();
        if (stream_.output().empty()) shutdown(socket_.get(), SHUT_WR);
        pollfd watch{socket_.get(), POLLIN};
        poll(&watch, 1, kStepMilliseconds);
        if (!readSocket()) return;
    }
}

}  // namespace softkey::bluetooth
