#pragma once

#include <deque>
#include <map>

#include "host/core/session/session.h"
#include "host/netplay/messages.h"
#include "midp/saves/save_data.h"

namespace softkey::host::netplay {

// A phone's saves, and a hash of them that is the same on every PC.
struct HashedSaves {
    explicit HashedSaves(midp::SaveData saves);

    midp::SaveData data;
    uint64_t hash;
};

// Runs a session on the moves that are known so far, and goes back when one comes late. It knows nothing of the
// network. What the phones print is held until its time is confirmed, and time that is run again is not heard.
class Timeline {
public:
    static constexpr Time kMilestoneGap = std::chrono::milliseconds(500);

    // The moments at which PCs compare their sessions, and write saves.
    struct Milestone {
        Time time;
        uint64_t hash;
        // By phone, from 0.
        std::vector<HashedSaves> saves;
    };
    struct Figures {
        int64_t rollbacks = 0;
        Time replayed{0};
    };

    explicit Timeline(Session& session);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline();

    // Takes the session as it now stands for confirmed. Call it at the start, and after a state or a new phone.
    void begin();
    // After a jump in time, and before begin().
    void forgetMoves();
    // For a change to the session at a confirmed moment that is no move, so that no rollback undoes it.
    void anchor();

    // Its time must not be confirmed yet.
    void add(const Move& move, int phone);
    std::vector<Move> movesFrom(Time time) const;
    size_t moveCount() const { return moves_.size(); }
    Time confirmed() const { return confirmed_; }
    void confirm(Time time);
    // Whether no move can change the session as it stands.
    bool isCertain() const { return session_.now() <= std::min(confirmed_, wrongAfter_); }

    // Goes back to before the earliest move that came late, if one did.
    void rollBack();
    // Says whether this time has run for the first time, so that the step's sound is to be heard.
    bool step();
    // Goes back to confirmed time, if the session is beyond it.
    void returnToConfirmed();
    // Prints the lines of the time that has become certain, and gives its milestones.
    std::vector<Milestone> settle();
    // Gives the phones the moves of this moment, and lets them print freely from now on.
    void end();

    const Figures& figures() const { return figures_; }

private:
    struct PhoneMove {
        Move move;
        int phone;
    };

    void deliverMoves();
    void takeCheckpoint();
    void noteMilestone();

    Session& session_;
    // By time and player, so that every PC gives them in one order.
    std::multimap<std::pair<Time, int>, PhoneMove> moves_;
    // Each is from before the moves of its moment. The first is never later than confirmed time.
    std::deque<Session::Checkpoint> checkpoints_;
    // On the wall clock. It decides only how much is run again, never what comes of it.
    Time checkpointCost_{0};
    std::deque<Milestone> milestones_;
    std::vector<HashedSaves> lastSaves_;
    // Each with the time at which its step began.
    std::deque<std::pair<Time, std::function<void()>>> heldWrites_;
    std::optional<Time> runningStep_;
    Time confirmed_{0};
    Time settled_{0};
    Time heard_{0};
    Time wrongAfter_ = kNever;
    Figures figures_;
};

}  // namespace softkey::host::netplay
