#pragma once

#include "host/core/script/script_player.h"
#include "host/netplay/options.h"
#include "host/netplay/own_saves.h"
#include "jsr82/link/room_key.h"

namespace softkey::host::netplay {

class Host;

Time wallClock();

// What one PC brings to a game.
struct Plan {
    Options options;
    // The room's key. If there is none, it is derived from the code, which is slow on purpose.
    std::optional<bluetooth::Key> key;
    // How each phone is to be set up. A guest has one, for whichever it is given.
    std::vector<PhoneSetup> phones;
    std::unique_ptr<OwnSaves> saves;
    Console::Writer output;
    // What a host starts from, if not from the beginning.
    std::optional<State> state;
    // What a guest asked for on its own command line. A MIDlet of 0 leaves the choice to the host.
    GameSettings ownSettings;
    int ownMidlet = 0;
    // The phones have the saves of a recording, and not those of the players.
    bool isReplay = false;
    // Someone is watching, who would rather play on alone than have the run end with the host.
    bool isAttended = false;
    double speed = 1;
    std::function<Time()> clock = wallClock;
};

// Takes the phones out of a session's setup, and leaves one that starts from this player's saves and writes nothing.
// Throws a std::runtime_error for options that cannot go together.
Plan makePlan(Options options, SessionSetup& setup, Console::Writer output, bool isReplay = false);

// One PC's part in a game that several play. It runs all the phones, takes over Session::send, and steps the session
// itself; docs/reference/protocols.md says how. A front end calls advance() until hasEnded(), then leave(), then
// Session::shutDown and then finishSaves().
class Netplay {
public:
    enum class Phase {
        // A guest waits to be let in.
        Joining,
        // The host waits for players, or a guest for its first state.
        Gathering,
        Playing,
        // A guest has lost the host and is trying again.
        Rejoining,
        // The others have gone for good.
        Over,
    };
    struct Figures {
        Timeline::Figures timeline;
        int64_t statesTaken = 0;
        // On the wall clock: how long the game has run, and how much of that it waited for others.
        Time played{0};
        Time waited{0};
    };

    // Hosts or begins to join. Throws bluetooth::SetupError.
    static std::unique_ptr<Netplay> start(Plan plan, Session& session);
    Netplay(const Netplay&) = delete;
    Netplay& operator=(const Netplay&) = delete;
    virtual ~Netplay();

    // These three are called before anything else. The first plays the script's lines for this PC's phone.
    void play(ScriptPlayer& script, bool endsWithIt);
    // Counted from the game's start, also on a PC that joins late.
    void endAfter(Time duration) { duration_ = duration; }
    // Calls it at each moment from which the session no longer follows from its past by moves alone.
    void watchBeginnings(std::function<void()> watcher) { watcher_ = std::move(watcher); }

    // Waits, for some seconds at most, until a guest has been let in. A refusal is a bluetooth::SetupError.
    void awaitAdmission();

    // Hears the others, runs what is due and tells the others. It never waits. `afterStep` follows each step that runs
    // for the first time. Throws what the script does.
    void advance(const std::function<void()>& afterStep = {});
    // How long the caller may sleep before it next calls advance().
    std::chrono::milliseconds idleTime() const;
    bool hasEnded() const;
    // Waits a moment for the present to be confirmed, says goodbye, and leaves the session at confirmed time.
    void leave();
    void finishSaves();

    Phase phase() const { return phase_; }
    bool hasStarted() const { return hasStarted_; }
    const Roster& roster() const { return roster_; }
    // 0 for a spectator.
    int ownPhone() const { return roster_.phoneOf(roster_.you); }
    const std::string& roomCode() const { return plan_.options.room; }
    // Null on a guest.
    virtual Host* asHost() { return nullptr; }
    // What is going on, in a player's words. It is empty while all is well.
    std::string describe() const;
    // Why the game ended against this player's will, if it did.
    const std::string& fault() const { return fault_; }
    // Whether time has jumped since this was last asked. The keys that the phone takes as down may then be wrong.
    bool takeJump() { return std::exchange(hasJumped_, false); }
    Figures figures() const;

protected:
    // A PC that is this far behind its clock counts as held up.
    static constexpr Time kNoticedLag = std::chrono::milliseconds(100);

    Netplay(Plan plan, Session& session);

    // Takes in what the others have sent.
    virtual void hear() = 0;
    // Tells them how far this PC has got.
    virtual void tell() = 0;
    virtual void share(const Move& move) = 0;
    virtual void pass(const Timeline::Milestone& milestone) = 0;
    // Whether another PC may still need this one to reach the end.
    virtual bool isNeeded() const { return false; }
    // Call it until it says that every connection has closed.
    virtual bool hangUp() = 0;

    bluetooth::Key roomKey() const { return plan_.key ? *plan_.key : bluetooth::roomKeyOf(plan_.options.room); }
    void say(const std::string& line, Console::Stream stream = Console::Stream::Notice) const;
    // Takes a new roster, and tells the player what has changed.
    void setRoster(Roster roster);
    // Puts a state in the place of the session. Throws StateError, and then nothing has changed.
    void takeState(const State& state);
    // Call it once the session is at the moment from which this PC plays.
    void beginPlaying();
    // Call it when the session has been changed at a confirmed moment, and the moves since then still hold.
    void beginAgain();
    void settle();
    bool isWatchingOutput() const { return script_ && script_->isWatching(); }
    // The time that should have been reached by now, and how to set it.
    Time due() const;
    void setDue(Time time);

    Plan plan_;
    Session& session_;
    Timeline timeline_;
    Roster roster_;
    Phase phase_ = Phase::Joining;
    uint32_t epoch_ = 0;
    // The wall clock, as advance() last read it.
    Time wall_;
    // Where this PC has got to, and so when its next move happens. The session is behind it only during a rollback.
    Time present_{0};
    Time origin_{0};
    bool isSlow_ = false;
    // On the wall clock: when the game last had to wait for a player.
    std::optional<Time> waitedAt_;
    // A guest's session differs from the host's, and a state is on its way.
    bool isOutOfStep_ = false;
    // Why the line to the host is in doubt, or why the game is over.
    std::string remark_;
    std::string fault_;

private:
    // For the trace: how long a key would have waited, had it come at any instant of the last second.
    struct KeyWaits {
        Time readAt{0};
        Time longest{0};
        Time span{0};
        // The sum of each wait times the stretch that it holds for, in square milliseconds.
        double weighted = 0;
    };

    void takeOwnInput(int phone, const Input& input);
    void runDue(const std::function<void()>& afterStep);
    bool followScript();
    bool isAtEnd() const;
    Time limit() const;
    void judgePace(Time passed);
    void tracePace();

    ScriptPlayer* script_ = nullptr;
    bool endsWithScript_ = false;
    bool isInScript_ = false;
    std::function<void()> watcher_;
    Time duration_ = kNever;
    Time leavesAt_ = kNever;
    bool hasStarted_ = false;
    bool hasJumped_ = false;
    Time dueAtOrigin_{0};
    Time wallAtOrigin_{0};
    // On the wall clock: when advance() last began, and when it returned.
    Time lastAdvance_{0};
    Time returnedAt_{0};
    // On the wall clock: when it last kept up, and when it had last been behind for a while.
    Time keptUpAt_{0};
    std::optional<Time> slowAt_;
    KeyWaits keyWaits_;
    // By member, so that a trouble which comes and goes is not told each time.
    std::map<std::pair<int, Trouble>, Time> troubleToldAt_;
    Figures figures_;
};

// Such as "their PC cannot keep up"; empty for none.
std::string describeTrouble(Trouble trouble, bool isOwn);
// What guests must have in common with their host.
std::string releaseName();
// A stranger's name, fit to show.
std::string tidyName(std::string_view name, int member);

}  // namespace softkey::host::netplay
