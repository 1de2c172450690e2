#include "host/debugger/connection.h"

#include <array>
#include <utility>

#include "base/os/files.h"
#include "host/debugger/protocol.h"

namespace softkey::host::jdwp {
namespace {

constexpr std::string_view kHandshake = "JDWP-Handshake";

void dropFirst(Bytes& bytes, size_t count) {
    bytes.erase(bytes.begin(), bytes.begin() + static_cast<ptrdiff_t>(count));
}

}  // namespace

Connection::Connection(Socket socket) : socket_(std::move(socket)) {
    try {
        socket_.setOption(Socket::Option::NoDelay, 1);
    } catch (const SocketError&) {
        close("");
    }
}

void Connection::close(std::string fault) {
    socket_ = {};
    outgoing_.clear();
    fault_ = std::move(fault);
}

void Connection::exchange() {
    if (isClosed()) return;
    try {
        if (!outgoing_.empty()) dropFirst(outgoing_, socket_.write(outgoing_).value_or(0));
        std::array<uint8_t, 16 << 10> buffer;
        const std::optional<size_t> count = incoming_.size() < kLongestPacket ? socket_.read(buffer) : std::nullopt;
        if (count == 0) return close("");
        incoming_.insert(incoming_.end(), buffer.begin(), buffer.begin() + count.value_or(0));
    } catch (const SocketError&) {
        return close("");
    }
    if (hasShakenHands_) return;
    const std::string_view start = asText(incoming_).substr(0, kHandshake.size());
    if (!kHandshake.starts_with(start)) return close("it does not speak JDWP");
    if (start != kHandshake) return;
    hasShakenHands_ = true;
    dropFirst(incoming_, kHandshake.size());
    send(asBytes(kHandshake));
}

void Connection::awaitInput(std::chrono::milliseconds patience) const {
    if (socket_) socket_.awaitInput(outgoing_.empty() ? patience : std::chrono::milliseconds(1));
}

std::optional<Bytes> Connection::takePacket() {
    if (!hasShakenHands_ || isBackedUp() || incoming_.size() < kHeaderBytes) return std::nullopt;
    const size_t length = bigEndianAt(incoming_, 0, 4);
    if (length < kHeaderBytes || length > kLongestPacket) {
        close("it sent a packet of " + std::to_string(length) + " bytes");
        return std::nullopt;
    }
    if (incoming_.size() < length) return std::nullopt;
    Bytes packet(incoming_.begin(), incoming_.begin() + static_cast<ptrdiff_t>(length));
    dropFirst(incoming_, length);
    return packet;
}

void Connection::send(ByteView packet) {
    if (isClosed()) return;
    outgoing_.insert(outgoing_.end(), packet.begin(), packet.end());
    exchange();
}

void Connection::finish() {
    using namespace std::chrono_literals;
    // A socket that is closed with input unread is reset, and the other end may then lose what it was last sent.
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    bool hasEndedOutput = false;
    while (!isClosed() && std::chrono::steady_clock::now() < deadline) {
        try {
            if (outgoing_.empty() && !std::exchange(hasEndedOutput, true)) socket_.endOutput();
        } catch (const SocketError&) {
            break;
        }
        awaitInput(10ms);
        exchange();
    }
    socket_ = {};
}

}  // namespace softkey::host::jdwp
