#pragma once

// What the PCs of one game say to each other. docs/reference/protocols.md gives the bytes and the rules.

#include <map>
#include <variant>
#include <vector>

#include "host/core/session/input.h"

namespace softkey::host::netplay {

// Members go by number. The host is 0, the other players follow, and the spectators come after every possible player.
inline constexpr int kMostPlayers = 8;
inline constexpr int kMostMembers = 16;
inline constexpr uint8_t kNobody = 255;

// How far a PC may run beyond confirmed time. It bounds the work of a rollback, and the ping that costs no speed.
inline constexpr Time kMostAhead = std::chrono::milliseconds(750);

inline constexpr size_t kLongestPlayerName = 40;
inline constexpr size_t kLongestText = 4 << 10;

// A guest's first message.
struct Hello {
    std::string release;
    std::string jarSha256;
    std::string name;
    // Random, and the same when the process comes back after a drop.
    uint64_t ticket = 0;
    bool spectates = false;
    // 0 leaves the choice to the host.
    uint16_t midlet = 0;
    std::map<std::string, std::string> appProperties;
};

// A guest's second message, from midp::encodeSaves.
struct OfferedSaves {
    Bytes bytes;
};

// The last message from either end. A guest that is told this does not try again.
struct Farewell {
    enum class Cause : uint8_t { Left, OtherRelease, OtherJar, Full, Removed, Unusable, Last = Unusable };

    Cause cause = Cause::Left;
    std::string detail;
};

struct Ping {
    uint64_t stamp = 0;
    bool isAnswer = false;
};

enum class Trouble : uint8_t { None, Loading, SlowPc, BadLine, Silent, Absent, Last = Absent };

// Who is there, as the host sees it.
struct Roster {
    struct Member {
        uint8_t number = 0;
        std::string name;
        // To the host and back.
        uint16_t pingMillis = 0;
        Trouble trouble = Trouble::None;

        bool operator==(const Member&) const = default;
    };

    uint8_t you = 0;
    // With one, every player shares it.
    uint8_t phones = 1;
    // How many the host still waits for before it starts.
    uint8_t missingPlayers = 0;
    bool isPaused = false;
    // Of a shared phone; kNobody lets everyone press them.
    uint8_t keysHolder = kNobody;
    std::vector<Member> members;

    // 0 for a spectator.
    int phoneOf(int member) const { return member >= kMostPlayers ? 0 : phones == 1 ? 1 : member + 1; }
    bool hasKeys(int member) const { return phoneOf(member) != 0 && (keysHolder == kNobody || keysHolder == member); }
    const Member* find(int member) const;
    bool operator==(const Roster&) const = default;
};

// The host's session at a confirmed moment. Each state that the host loads begins a new epoch, and what was said of
// an earlier one no longer counts.
struct WholeState {
    uint32_t epoch = 0;
    // When the game began, from which scripts and durations count. It is 0 unless the host began with a state.
    Time origin{0};
    // The saves on the guest's phone have come, by play alone, from those that the guest brought.
    bool hasOwnSaves = false;
    Bytes file;
};

struct Move {
    uint32_t epoch = 0;
    uint8_t player = 0;
    Time time{0};
    Input input;
};

struct Progress {
    uint32_t epoch = 0;
    // The guest promises to make no further move before this time.
    Time until{0};
    // The promise lapses just after the time of any move that the guest had yet to be told of. A script that waits for
    // a line of output can promise no more, since that move may bring the line forward.
    bool isConditional = false;
    uint64_t movesSeen = 0;
    // It has run confirmed time up to here, and found it in step.
    Time settled{0};
    bool isSlow = false;
};

struct Tick {
    // Every move before this time has been passed on.
    Time confirmed{0};
    Time present{0};
};

struct Check {
    Time time{0};
    uint64_t hash = 0;
};

// A guest asks for the host's state.
struct OutOfStep {};

// A message's first byte is its place in this list, from 1.
using Message =
    std::variant<Hello, OfferedSaves, Farewell, Ping, Roster, WholeState, Move, Progress, Tick, Check, OutOfStep>;

Bytes encode(Message message);
// Throws bluetooth::Malformed. What it gives is within every range that does not depend on the game.
Message decode(ByteView bytes);

}  // namespace softkey::host::netplay
