#pragma once

#include <optional>

#include "jsr82/link/room_key.h"
#include "jsr82/stack/wire.h"

namespace softkey::bluetooth {

inline constexpr uint16_t kLinkVersion = 1;

// What a stream carries. Both ends name it in the clear, so that a mismatch is refused with its cause.
struct Protocol {
    // Six letters.
    std::string_view greeting;
    uint16_t version;
    const char* name;
};
inline constexpr Protocol kLinkProtocol{"SKLINK", kLinkVersion, "link"};
inline constexpr Protocol kNetplayProtocol{"SKPLAY", 1, "netplay"};

// Turns a byte stream into private, authenticated messages between two ends that know a room's key. It does no I/O.
class SealedStream {
public:
    enum class Role : uint8_t { Guest, Host };
    static constexpr size_t kNonceSize = 32;

    // The nonce must be fresh and random.
    SealedStream(const Key& roomKey, Role role, ByteView nonce, Protocol protocol = kLinkProtocol);

    void feed(ByteView bytes);
    // The next message, if all of it has been fed. Throws Malformed, also for one over `limit` bytes.
    std::optional<Bytes> next(size_t limit);
    // Whether next() has met the other end's greeting. Until then nothing can be sent.
    bool greeted() const { return greeted_; }
    void send(ByteView message);

    ByteView output() const { return ByteView(output_).subspan(written_); }
    void wrote(size_t count);

private:
    bool readGreeting();
    ByteView input() const { return ByteView(input_).subspan(read_); }

    Key roomKey_;
    Role role_;
    Protocol protocol_;
    Bytes nonce_;
    bool greeted_ = false;
    Key sendKey_{};
    Key receiveKey_{};
    uint64_t sent_ = 0;
    uint64_t received_ = 0;
    Bytes input_;
    size_t read_ = 0;
    Bytes output_;
    size_t written_ = 0;
};

}  // namespace softkey::bluetooth
