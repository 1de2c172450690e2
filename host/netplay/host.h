#pragma once

#include <array>
#include <list>

#include "host/netplay/connection.h"
#include "host/netplay/ledger.h"
#include "host/netplay/netplay.h"

namespace softkey::host::netplay {

// The PC that the others connect to. It plays phone 1, passes every move on, says what is confirmed, and is the one
// that is right when sessions differ.
class Host : public Netplay {
public:
    // Throws bluetooth::SetupError.
    Host(Plan plan, Session& session);

    Host* asHost() override { return this; }
    SocketAddress address() const { return listener_.localAddress(); }

    // Starts without the players that are missing. They can still join.
    void startNow();
    void setPaused(bool isPaused);
    // Of a shared phone; kNobody for everyone.
    void giveKeys(int member);
    void remove(int member);
    // Of the last confirmed moment. These two throw a std::runtime_error, and then nothing has changed.
    State saveState();
    void loadState(const State& state);

private:
    // A player's place. It outlasts the player, and so does the phone.
    struct Seat {
        bool wasTaken = false;
        std::string name;
        uint64_t ticket = 0;
        // The hashes of all that the player's saves have been. One who comes with any of them is the same player.
        std::set<uint64_t> savesHistory;
        bool hasOwnSaves = true;
        // What the player holds down, as the inputs that would let go of it.
        std::vector<Input> releases;
        Time lastMove{0};
    };
    struct Caller {
        Connection connection;
        std::optional<Hello> hello;
        // Its number, once it is in.
        std::optional<int> member;
        std::string name;
        bool hasState = false;
        bool needsState = false;
        bool isLoading = false;
        bool isSlow = false;
        bool hasLeft = false;
        Time settled{0};
        // On the wall clock.
        Time arrivedAt{0};
        Time unblockedAt{0};
        std::deque<Time> outOfStepAt;
        std::optional<Farewell> farewell;
    };

    // host.cpp: the game.
    void hear() override;
    void tell() override;
    void share(const Move& move) override;
    void pass(const Timeline::Milestone& milestone) override;
    bool isNeeded() const override;
    bool hangUp() override;
    void hearMember(Caller& caller, const Message& message);
    void takeMove(Caller& caller, const Move& move);
    void takeOutOfStep(Caller& caller);
    void relay(const Move& move, const Caller* except);
    void releaseKeys(int player);
    void sendStates();
    Trouble troubleOf(const Caller& caller) const;
    void publishRoster();

    // host_seats.cpp: who comes and goes.
    void acceptCallers();
    void hearCaller(Caller& caller);
    void greet(Caller& caller, const Hello& hello);
    void admit(Caller& caller, const Hello& hello, const OfferedSaves& offered);
    std::optional<int> chooseSeat(const Hello& hello, uint64_t savesHash);
    void providePhone(int player, const Hello& hello, const HashedSaves& saves);
    static void turnAway(Caller& caller, Farewell farewell, const std::string& reason);
    void vacate(Caller& caller);
    void dropFailed();
    Caller* callerOf(int member);
    int seatCount() const { return isShared() ? kMostPlayers : roster_.phones; }
    bool isShared() const { return roster_.phones == 1; }
    int missingPlayers();

    bluetooth::Key key_;
    Socket listener_;
    std::list<Caller> callers_;
    std::list<Connection> closing_;
    std::array<Seat, kMostPlayers> seats_;
    Ledger ledger_;
    bool isPaused_ = false;
    uint8_t keysHolder_ = kNobody;
    // A press after this time was made by a player who knew whose the keys are.
    Time keysGivenBy_{0};
    bool isRosterDue_ = false;
    Time nextRoster_{0};
    Time nextTick_{0};
};

}  // namespace softkey::host::netplay
