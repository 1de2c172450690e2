#pragma once

#include "jsr82/stack/radio.h"

namespace softkey::bluetooth {

// Softkey's own phones have the address 02, then four bytes for their process (its "member" number), then their number.
using Member = uint32_t;

constexpr Address phoneAddress(Member member, int number) {
    return Address{2} << 40 | Address{member} << 8 | static_cast<uint8_t>(number);
}
constexpr Member memberOf(Address address) {
    return static_cast<Member>(address >> 8);
}

inline constexpr Address kEveryone = 0;

// What Softkey's own phones say to each other. docs/reference/protocols.md gives each kind's payload.
struct AirFrame {
    static constexpr size_t kHeaderSize = 21;
    static constexpr size_t kMaxSize = kHeaderSize + kMaxMessage;
    static constexpr size_t kMaxNameSize = 248;

    enum class Kind : uint8_t {
        Inquiry = 1,
        InquiryReply,
        Name,
        NameReply,
        Search,
        SearchReply,
        Connect,
        Accept,
        Refuse,
        Data,
        Credit,
        Secure,
        Close,
        Gone,
    };

    Kind kind;
    Address from;
    Address to;
    Id source = 0;  // the sender's id for the request or channel
    Id target = 0;  // the receiver's
    Bytes payload;

    // Whether it waits behind earlier data where bandwidth is short.
    bool followsData() const { return kind == Kind::Data || kind == Kind::Close || kind == Kind::Gone; }
    bool payloadSuitsKind() const;
    void serialize(Archive& archive);
    bool operator==(const AirFrame& other) const = default;
};

void putFrame(Bytes& out, const AirFrame& frame);
// Throws Malformed, also if the payload's size does not suit the kind.
AirFrame decodeFrame(ByteView bytes);

}  // namespace softkey::bluetooth
