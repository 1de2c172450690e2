#include "jsr82/link/beacon.h"

#include <array>

#include "jsr82/link/sealed_stream.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {
namespace {

constexpr std::string_view kBeaconMagic = "SKROOM";
constexpr size_t kAnnouncementBody = 15;
constexpr int kDatagramsPerPoll = 64;

}  // namespace

Bytes encode(const Announcement& announcement, const Key& roomKey) {
    Bytes bytes = bytesOf(kBeaconMagic);
    appendBigEndian(bytes, kLinkVersion, 2);
    appendBigEndian(bytes, announcement.member, 4);
    appendBigEndian(bytes, announcement.port, 2);
    appendBigEndian(bytes, announcement.occupied, 1);
    putBytes(bytes, deriveKey(roomKey, "beacon", bytes));
    return bytes;
}

std::optional<Announcement> decodeAnnouncement(ByteView bytes, const Key& roomKey) {
    if (bytes.size() < kAnnouncementBody) return std::nullopt;
    WireReader reader(bytes.subspan(kBeaconMagic.size() + 2));
    const Announcement announcement{static_cast<Member>(reader.number(4)), static_cast<uint16_t>(reader.number(2)),
                                    reader.number(1) != 0};
    return sameSecret(bytes, encode(announcement, roomKey)) ? std::optional(announcement) : std::nullopt;
}

Beacon::Beacon(const Key& roomKey) : roomKey_(roomKey) {
    const SocketAddress any = SocketAddress::anyIpv4(kPort);
    try {
        socket_ = Socket(any, Socket::Type::Datagrams);
        socket_.setOption(Socket::Option::ReuseAddress, 1);
        socket_.setOption(Socket::Option::Broadcast, 1);
        socket_.bind(any);
    } catch (const SocketError& error) {
        throw SetupError("cannot look for rooms on UDP port " + std::to_string(kPort) + ": " + error.what());
    }
}

void Beacon::announce(const Announcement& announcement) const {
    const Bytes bytes = encode(announcement, roomKey_);
    // Loopback is among them, which is how processes on a PC with no network find each other.
    for (const SocketAddress& network : SocketAddress::broadcasts(kPort)) {
        try {
            socket_.send(bytes, network);
        } catch (const SocketError&) {
            // A firewall on one network must not keep the others from hearing.
            continue;
        }
    }
}

std::vector<Beacon::Heard> Beacon::listen() const {
    std::vector<Heard> heard;
    for (int i = 0; i < kDatagramsPerPoll; ++i) {
        std::array<uint8_t, 128> buffer{};
        const std::optional<Socket::Datagram> datagram = socket_.receive(buffer);
        if (!datagram) break;
        if (const auto announcement = decodeAnnouncement(ByteView(buffer).first(datagram->size), roomKey_)) {
            heard.push_back({*announcement, datagram->sender.withPort(announcement->port)});
        }
    }
    return heard;
}

}  // namespace softkey::bluetooth
