#pragma once

#include <map>

#include "jsr82/stack/data_element.h"

namespace softkey {
class Archive;
}

namespace softkey::bluetooth {

// In the order of the protocol stack: each needs those before it. States hold these numbers.
enum class Scheme : uint8_t { L2cap, Serial, Obex };

// Where a service listens: a PSM or an RFCOMM channel.
struct AccessPoint {
    Scheme scheme;
    uint16_t port;

    bool operator==(const AccessPoint& other) const = default;
};

struct ServiceRecord {
    static constexpr size_t kMaxBytes = 16 << 10;
    static constexpr uint16_t kHandle = 0x0000;
    static constexpr uint16_t kClasses = 0x0001;
    static constexpr uint16_t kProtocols = 0x0004;
    static constexpr uint16_t kBrowseGroups = 0x0005;
    static constexpr uint16_t kName = 0x0100;

    std::map<uint16_t, DataElement> attributes;

    // What JSR-82 prescribes for a new notifier, and the public browse group so that other devices list it.
    static ServiceRecord initial(uint32_t handle, AccessPoint point, const Uuid& service, const std::string& name);
    // From and to SDP's attribute list, a sequence of ids and values by turns. The first throws Malformed.
    static ServiceRecord fromElement(const DataElement& list);
    DataElement toElement() const;

    // SDP's rule for a search: every UUID of the pattern occurs somewhere in the record.
    bool matches(std::span<const Uuid> pattern) const;
    std::optional<AccessPoint> accessPoint() const;
    void serialize(Archive& archive);
};

inline constexpr size_t kMaxRecordsSize = 64 << 10;
// A sequence of attribute lists, as a search returns. Throws Malformed, also for over kMaxRecordsSize bytes.
std::vector<ServiceRecord> decodeRecords(ByteView bytes);
// Throws Malformed unless the bytes are a sequence of UUIDs.
std::vector<Uuid> decodePattern(ByteView bytes);
Bytes encodePattern(std::span<const Uuid> pattern);

}  // namespace softkey::bluetooth
