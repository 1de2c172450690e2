#pragma once

#include "host/netplay/connection.h"
#include "host/netplay/netplay.h"

namespace softkey::host::netplay {

// A player or a spectator in another PC's game. After a drop it calls the host again by itself.
class Guest : public Netplay {
public:
    // Throws bluetooth::SetupError for an address that cannot be found.
    Guest(Plan plan, Session& session);

private:
    void hear() override;
    void tell() override;
    void share(const Move& move) override;
    void pass(const Timeline::Milestone& milestone) override;
    bool hangUp() override;

    void call();
    void loseHost(const std::string& cause, bool wasSoftkey);
    // An empty fault means that the game has ended in good order.
    void giveUp(const std::string& remark, std::string fault);
    // These throw bluetooth::Malformed.
    void take(const Farewell& farewell);
    void take(Roster& roster);
    void take(const WholeState& state);
    void take(const Move& move);
    void take(const Tick& tick);
    void take(const Check& check);
    template <class Other>
    void take(const Other& other);
    void requireState() const;
    void tellSettingsLeftAside();

    bluetooth::Key key_;
    std::vector<SocketAddress> addresses_;
    size_t calls_ = 0;
    uint64_t ticket_;
    std::optional<Connection> host_;
    Time nextCall_{0};
    Time giveUpAt_ = kNever;
    bool hasSaidFarewell_ = false;
    // These four are of the present connection.
    bool hasRoster_ = false;
    bool hasState_ = false;
    uint64_t movesSeen_ = 0;
    Time nextProgress_{0};
    // The host's hashes of the milestones that this PC has yet to pass.
    std::map<Time, uint64_t> checks_;
};

}  // namespace softkey::host::netplay
