#include "jsr82/link/sealed_stream.h"

#include <sodium.h>

#include <algorithm>
#include <utility>

namespace softkey::bluetooth {
namespace {

constexpr size_t kLengthSize = 4;
constexpr size_t kTagSize = crypto_aead_chacha20poly1305_IETF_ABYTES;

Bytes counterNonce(uint64_t counter) {
    Bytes nonce(crypto_aead_chacha20poly1305_IETF_NPUBBYTES - sizeof counter);
    appendBigEndian(nonce, counter, sizeof counter);
    return nonce;
}

}  // namespace

SealedStream::SealedStream(const Key& roomKey, Role role, ByteView nonce, Protocol protocol)
    : roomKey_(roomKey), role_(role), protocol_(protocol), nonce_(copyOf(nonce)), output_(bytesOf(protocol.greeting)) {
    appendBigEndian(output_, protocol.version, 2);
    putBytes(output_, nonce);
}

void SealedStream::feed(ByteView bytes) {
    input_.erase(input_.begin(), input_.begin() + static_cast<ptrdiff_t>(std::exchange(read_, 0)));
    putBytes(input_, bytes);
}

void SealedStream::wrote(size_t count) {
    written_ += count;
    if (written_ < output_.size() / 2) return;
    output_.erase(output_.begin(), output_.begin() + static_cast<ptrdiff_t>(std::exchange(written_, 0)));
}

bool SealedStream::readGreeting() {
    const size_t length = protocol_.greeting.size();
    const std::string start = textOf(input().first(std::min(input().size(), length)));
    const Protocol& other = protocol_.greeting == kLinkProtocol.greeting ? kNetplayProtocol : kLinkProtocol;
    if (start == other.greeting) {
        throw Malformed(std::string("it speaks the ") + other.name + " protocol, not the " + protocol_.name + " one");
    }
    if (!protocol_.greeting.starts_with(start) && !other.greeting.starts_with(start))
        throw Malformed("it is not Softkey");
    if (input().size() < length + 2) return false;
    WireReader reader(input().subspan(length));
    if (const uint64_t version = reader.number(2); version != protocol_.version) {
        throw Malformed("it speaks version " + std::to_string(version) + " of the " + protocol_.name +
                        " protocol, and this Softkey " + std::to_string(protocol_.version));
    }
    if (reader.rest().size() < kNonceSize) return false;
    const ByteView theirs = reader.take(kNonceSize);
    read_ = input_.size() - reader.rest().size();

    const bool guest = role_ == Role::Guest;
    Bytes nonces = copyOf(guest ? ByteView(nonce_) : theirs);
    putBytes(nonces, guest ? theirs : ByteView(nonce_));
    sendKey_ = deriveKey(roomKey_, guest ? "guest" : "host", nonces);
    receiveKey_ = deriveKey(roomKey_, guest ? "host" : "guest", nonces);
    return true;
}

std::optional<Bytes> SealedStream::next(size_t limit) {
    greeted_ = greeted_ || readGreeting();
    if (!greeted_ || input().size() < kLengthSize) return std::nullopt;
    WireReader reader(input());
    const size_t size = reader.number(kLengthSize);
    if (size == 0 || size > limit) throw Malformed("it sent a message of a wrong size");
    if (reader.rest().size() < size + kTagSize) return std::nullopt;
    const ByteView sealed = reader.take(size + kTagSize);
    Bytes message(size);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(message.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                  nullptr, 0, counterNonce(received_).data(),
                                                  receiveKey_.data()) != 0) {
        throw Malformed(received_ == 0 ? "the room codes differ" : "a message was altered");
    }
    ++received_;
    read_ += kLengthSize + sealed.size();
    return message;
}

void SealedStream::send(ByteView message) {
    if (!greeted_) throw std::logic_error("A link has no keys before the greeting");
    appendBigEndian(output_, message.size(), kLengthSize);
    const size_t at = output_.size();
    output_.resize(at + message.size() + kTagSize);
    crypto_aead_chacha20poly1305_ietf_encrypt(&output_[at], nullptr, message.data(), message.size(), nullptr, 0,
                                              nullptr, counterNonce(sent_++).data(), sendKey_.data());
}

}  // namespace softkey::bluetooth
