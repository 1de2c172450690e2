#pragma once

#include "base/os/socket.h"
#include "jsr82/air/air_frame.h"
#include "jsr82/link/room_key.h"

namespace softkey::bluetooth {

// Tells the local network who hosts a room.
struct Announcement {
    Member member;
    uint16_t port;
    bool occupied;

    // Of two hosts of one room, the other moves. One with guests comes first, so that no game is disturbed.
    bool outranks(const Announcement& other) const {
        return occupied != other.occupied ? occupied : member < other.member;
    }
};

Bytes encode(const Announcement& announcement, const Key& roomKey);
// Nothing for another room's, or anything else.
std::optional<Announcement> decodeAnnouncement(ByteView bytes, const Key& roomKey);

// Broadcasts announcements by UDP on each IPv4 network that this PC is on, and hears those of others.
class Beacon {
public:
    static constexpr uint16_t kPort = 47820;

    struct Heard {
        Announcement announcement;
        SocketAddress host;
    };

    // Throws SetupError.
    explicit Beacon(const Key& roomKey);

    void announce(const Announcement& announcement) const;
    // Throws SocketError.
    std::vector<Heard> listen() const;

private:
    Key roomKey_;
    Socket socket_;
};

}  // namespace softkey::bluetooth
