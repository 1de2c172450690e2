#pragma once

#include <variant>

#include "jsr82/stack/figures.h"
#include "jsr82/stack/service_record.h"

namespace softkey::bluetooth {

// Names a service, a channel or a request within one phone. It is positive.
using Id = int32_t;

// Discoverable modes and inquiry access codes.
inline constexpr int kNotDiscoverable = 0;
inline constexpr int kLimitedAccess = 0x9E8B00;
inline constexpr int kGeneralAccess = 0x9E8B33;
constexpr bool isAccessCode(int code) {
    return code >= kLimitedAccess && code <= 0x9E8B3F;
}

inline constexpr uint16_t kMinMtu = 48;
inline constexpr uint16_t kMaxMtu = 672;
// The most that is given to one Radio::send.
inline constexpr size_t kMaxMessage = 256 << 10;
inline constexpr size_t kMaxConnectedDevices = 7;
inline constexpr size_t kMaxChannels = 128;
inline constexpr size_t kMaxServices = 30;
// Connections that may wait for one service to accept them.
inline constexpr size_t kMaxBacklog = 8;

enum class Security : uint8_t { None, Authenticated, Encrypted };

// The codes of BluetoothConnectionException.
enum class Refusal : uint8_t { None, UnknownPort, SecurityBlock, NoResources, NoInformation, Timeout, Unacceptable };

// What one end asks of a channel.
struct Terms {
    bool packets = false;  // L2CAP rather than RFCOMM
    Security security = Security::None;
    uint16_t receiveMtu = kMaxMtu;
    uint16_t transmitMtu = 0;  // the least that the peer must take; 0 for any

    void serialize(Archive& archive);
};

struct DeviceInfo {
    Address address = 0;
    int deviceClass = 0;
    std::optional<std::string> name;

    void serialize(Archive& archive);
};

namespace event {

struct DeviceFound {
    Id id;
    DeviceInfo device;
};
struct InquiryEnded {
    Id id;
    bool failed = false;
};
struct NameAnswered {
    Id id;
    std::optional<std::string> name;  // none if the device could not be reached
};
struct SearchAnswered {
    Id id;
    std::optional<Bytes> records;  // unchecked, for decodeRecords; none if the device could not be reached
};
struct Connected {
    Id id;
    Address peer;
    uint16_t peerMtu;
    Id service = 0;  // the one that was called, if the peer began it
};
struct Refused {
    Id id;
    Refusal reason;
};
struct Received {
    Id id;
    Bytes bytes;
};
// The radio has forgotten the channel.
struct Ended {
    Id id;
    bool lost;
};

}  // namespace event

using Event = std::variant<event::DeviceFound, event::InquiryEnded, event::NameAnswered, event::SearchAnswered,
                           event::Connected, event::Refused, event::Received, event::Ended>;

// What a phone's stack needs from below. Nothing blocks: a request returns an id, and an event with that id always
// follows, unless the request is closed first.
class Radio {
public:
    struct Listening {
        Id id;
        uint16_t port;
    };

    virtual ~Radio() = default;

    virtual DeviceInfo local() const = 0;
    virtual Figures figures() const = 0;
    virtual std::vector<DeviceInfo> pairedDevices() const = 0;
    virtual int discoverable() const = 0;
    virtual bool setDiscoverable(int mode) = 0;
    virtual void setServiceClasses(int classes) = 0;

    // One at a time. A device may be reported more than once.
    virtual Id startInquiry(int accessCode) = 0;
    virtual Id askName(Address device) = 0;
    virtual Id search(Address device, std::span<const Uuid> pattern) = 0;

    // None if no port is free.
    virtual std::optional<Listening> listen(const Terms& terms) = 0;
    // Adds or replaces the record of a listening service.
    virtual void publish(Id service, const ServiceRecord& record) = 0;

    virtual Id connect(Address device, uint16_t port, const Terms& terms) = 0;
    // Whether the peer has kept up, so that another message may be begun.
    virtual bool canSend(Id channel) const = 0;
    virtual void send(Id channel, ByteView message) = 0;
    // The game has read a whole Received event of this size, which makes room for more.
    virtual void consumed(Id channel, size_t size) = 0;
    virtual Security security(Id channel) const = 0;
    virtual bool setSecurity(Id channel, Security level) = 0;

    // Ends a request, a service, or a channel after what was sent on it. An unknown id is ignored.
    virtual void close(Id id) = 0;
    // Returns what has happened since the last call.
    virtual std::vector<Event> poll(Time now) = 0;
};

// Flow control. A message counts for more than its size, so that empty ones cannot pile up either.
inline constexpr size_t kWindow = 64 << 10;
constexpr size_t windowCost(size_t messageSize) {
    return messageSize + 32;
}

}  // namespace softkey::bluetooth
