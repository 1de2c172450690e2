#include "jsr82/link/beacon.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <set>

#include "jsr82/link/sealed_stream.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {
namespace {

constexpr std::string_view kBeaconMagic = "SKROOM";
constexpr size_t kAnnouncementBody = 15;
constexpr int kDatagramsPerPoll = 64;

sockaddr_in beaconAddress(in_addr_t host) {
    return {AF_INET, htons(Beacon::kPort), {host}};
}

// Loopback has one too, which is how processes on a PC with no network find each other.
std::set<in_addr_t> broadcastAddresses() {
    std::set<in_addr_t> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return addresses;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        if (!each->ifa_addr || !each->ifa_netmask || each->ifa_addr->sa_family != AF_INET) continue;
        if (!(each->ifa_flags & IFF_UP) || !(each->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK))) continue;
        const in_addr_t own = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr;
        const in_addr_t hostBits = ~reinterpret_cast<const sockaddr_in*>(each->ifa_netmask)->sin_addr.s_addr;
        // A /31 or /32 has no broadcast address.
        if (ntohl(hostBits) > 1) addresses.insert(own | hostBits);
    }
    freeifaddrs(first);
    return addresses;
}

}  // namespace

Bytes encode(const Announcement& announcement, const Key& roomKey) {
    Bytes bytes = bytesOf(kBeaconMagic);
    putNumber(bytes, kLinkVersion, 2);
    putNumber(bytes, announcement.member, 4);
    putNumber(bytes, announcement.port, 2);
    putNumber(bytes, announcement.occupied, 1);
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

Beacon::Beacon(const Key& roomKey)
    : roomKey_(roomKey), socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    const sockaddr_in any = beaconAddress(htonl(INADDR_ANY));
    if (!socket_ || setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        setsockopt(socket_.get(), SOL_SOCKET, SO_BROADCAST, &on, sizeof on) != 0 ||
        bind(socket_.get(), reinterpret_cast<const sockaddr*>(&any), sizeof any) != 0) {
        const std::string cause = lastError();
        throw SetupError("cannot look for rooms on UDP port " + std::to_string(kPort) + ": " + cause);
    }
}

void Beacon::announce(const Announcement& announcement) const {
    const Bytes bytes = encode(announcement, roomKey_);
    for (const in_addr_t network : broadcastAddresses()) {
        const sockaddr_in to = beaconAddress(network);
        sendto(socket_.get(), bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
}

std::vector<Beacon::Heard> Beacon::listen() const {
    std::vector<Heard> heard;
    for (int i = 0; i < kDatagramsPerPoll; ++i) {
        std::array<uint8_t, 128> buffer{};
        SocketAddress from;
        const ssize_t size = recvfrom(socket_.get(), buffer.data(), buffer.size(), 0, from.raw(), &from.size);
        if (size < 0) break;
        if (const auto announcement = decodeAnnouncement(ByteView(buffer).first(size), roomKey_)) {
            reinterpret_cast<sockaddr_in&>(from.storage).sin_port = htons(announcement->port);
            heard.push_back({*announcement, from});
        }
    }
    return heard;
}

}  // namespace softkey::bluetooth
