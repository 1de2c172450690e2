#pragma once

#include "jsr82/stack/radio.h"

namespace softkey::bluetooth {

// A btspp, btl2cap or btgoep connection string.
struct Url {
    static constexpr size_t kMaxLength = 1024;

    Scheme scheme = Scheme::Serial;
    bool server = false;
    Terms terms;
    // Asks for encryption or authorisation while it declines authentication.
    bool contradictory = false;

    Address address = 0;  // of a client's peer
    uint16_t port = 0;

    Uuid service{};  // of a server
    std::string name;
    bool authorize = false;

    void serialize(Archive& archive);
};

// Throws vm::IllegalArgumentError, naming the faulty part.
Url parseUrl(std::string_view text);
std::string formatUrl(Address address, AccessPoint point, Security security, bool master);
const char* protocolName(Scheme scheme);

}  // namespace softkey::bluetooth
