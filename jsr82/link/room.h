#pragma once

#include <deque>
#include <list>

#include "jsr82/link/beacon.h"
#include "jsr82/link/peer.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// Carries frames between Softkey processes. One hosts the room and relays for the others, its guests.
// Times are on the wall clock. Only join() and the destructor wait.
class Room {
public:
    // A process has gone, or with no member every other one.
    struct Departure {
        std::optional<Member> member;
    };
    using Arrival = std::variant<AirFrame, Departure>;

    static Time wallClock();

    // This and the three ways to begin throw SetupError.
    Room(std::string_view code, Notify notify);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room();

    void host(const std::string& address);
    // Returns once the host has let this process in. If the room is lost later, poll() calls until it is let in again.
    void join(const std::string& address);
    // Hosts until it hears a host of the same room that outranks it, and again if that one goes.
    void findOnLan();

    Member member() const { return member_; }
    void send(AirFrame frame);
    std::vector<Arrival> poll(Time now);

    std::string summary() const;
    std::vector<std::string> peerNames() const;
    // Empty unless it is hosting.
    std::string listeningAddress() const { return listener_ ? listener_.localAddress().text() : ""; }

private:
    void listen(const SocketAddress& address);
    void acceptGuests(Time now);
    void hearGuest(Peer& guest, Time now);
    void admit(Peer& guest, const Message& request);
    void dropFailedGuests();
    void relay(const Message& message, const Peer* except);
    size_t guestCount() const;

    void call(const SocketAddress& address, Time now);
    void hearHost(Peer& host, Time now);
    void enter(Peer& host, const Message& answer);
    void loseHost(const Peer& host, Time now);
    void rejoin(const SocketAddress& address, Time now);
    void useBeacon(const Beacon& beacon, Time now);
    void sendWaiting(Time now);
    void shedHeaviestLoad();
    void deliver(const AirFrame& frame);

    Key key_;
    Notify notify_;
    Member member_;
    Socket listener_;
    std::list<Peer> guests_;
    std::optional<Peer> host_;
    bool askedToJoin_ = false;
    // Where join() found the host.
    std::optional<SocketAddress> hostAddress_;
    Time nextCall_{0};
    std::string lastRefusal_;
    std::optional<Beacon> beacon_;
    Time nextAnnouncement_{0};
    // Keeps to a quarter of the flood limit, so that a burst after a delay on the way does not look like a flood.
    Allowance pace_{Peer::kFloodLimit / 4};
    std::deque<AirFrame> waiting_;
    // The floodCost of all that waits.
    size_t waitingCost_ = 0;
    std::vector<Arrival> arrivals_;
};

}  // namespace softkey::bluetooth
