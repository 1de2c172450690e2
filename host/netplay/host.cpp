#include "host/netplay/host.h"

#include <fmt/core.h>

#include "host/core/state/state.h"
#include "host/core/usage_error.h"
#include "jsr82/link/link_address.h"

namespace softkey::host::netplay {
namespace {

using namespace std::chrono_literals;

constexpr Time kTickInterval = 15ms;
constexpr Time kRosterInterval = 1s;
constexpr size_t kMostUnconfirmedMoves = 8192;
// A player who answers pings and yet holds the game up for this long is dropped.
constexpr Time kLongestBlock = 60s;

std::optional<Input> releaseOf(const Input& input) {
    using Kind = Input::Kind;
    if (input.kind == Kind::KeyDown || input.kind == Kind::KeyUp) return Input::ofKey(input.key, false);
    const bool isTouch =
        input.kind == Kind::PointerDown || input.kind == Kind::PointerMove || input.kind == Kind::PointerUp;
    return isTouch ? std::optional(Input::ofPointer(Kind::PointerUp, input.x, input.y)) : std::nullopt;
}

}  // namespace

Host::Host(Plan plan, Session& session) : Netplay(std::move(plan), session), key_() {
    constexpr int kMostCallersWaiting = 128;
    const SocketAddress wanted = bluetooth::resolve(plan_.options.listen, true, "--netplay").front();
    const bool makesCode = plan_.options.room.empty();
    if (makesCode) plan_.options.room = bluetooth::makeRoomCode();
    key_ = roomKey();
    try {
        listener_ = Socket::listenOn(wanted, kMostCallersWaiting);
    } catch (const SocketError& error) {
        throw bluetooth::SetupError("cannot listen on " + wanted.text() + ": " + error.what());
    }
    roster_.phones = static_cast<uint8_t>(plan_.phones.size());
    seats_[0] = {.wasTaken = true, .name = tidyName(plan_.options.name, 0)};
    plan_.saves->follow(HashedSaves(plan_.saves->latest()), false, true);
    phase_ = Phase::Gathering;
    if (plan_.state) loadState(*std::exchange(plan_.state, std::nullopt));
    publishRoster();
    if (makesCode) plan_.output(Console::Stream::Error, "room code " + plan_.options.room);
    plan_.output(Console::Stream::Error, "listening on " + address().text());
}

void Host::startNow() {
    if (phase_ != Phase::Gathering) return;
    origin_ = session_.now();
    beginPlaying();
    ledger_.restart(present_);
    publishRoster();
}

void Host::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    publishRoster();
}

void Host::giveKeys(int member) {
    if (!isShared() || (member != kNobody && member != 0 && (member >= kMostPlayers || !callerOf(member)))) return;
    keysHolder_ = static_cast<uint8_t>(member);
    // A guest gets further than this only after a tick that follows the roster.
    keysGivenBy_ = timeline_.confirmed() + kMostAhead;
    publishRoster();
}

State Host::saveState() {
    if (!hasStarted() || phase_ == Phase::Over) return session_.saveState();
    timeline_.returnToConfirmed();
    settle();
    for (int player = 1; !isShared() && player < session_.phoneCount(); ++player) {
        if (seats_[player].hasOwnSaves)
            seats_[player].savesHistory.insert(HashedSaves(session_.phone(player + 1).saves()).hash);
    }
    return session_.saveState();
}

void Host::loadState(const State& state) {
    const auto phones = std::ssize(state.summary.phones);
    if (phones < session_.phoneCount() || phones > roster_.phones) {
        throw UsageError(fmt::format("the state has {} phone{}, and this game has {}", phones, phones == 1 ? "" : "s",
                                     phones > roster_.phones ? roster_.phones : session_.phoneCount()));
    }
    takeState(state);
    timeline_.forgetMoves();
    // A state that comes before the players leaves the game waiting for them.
    if (hasStarted()) beginPlaying();
    ++epoch_;
    ledger_.restart(session_.now());
    keysGivenBy_ = session_.now();
    plan_.saves->follow(HashedSaves(session_.phone(1).saves()), true, true);
    for (Seat& seat : seats_) {
        seat.releases.clear();
        seat.lastMove = Time(0);
    }
    for (Caller& caller : callers_) {
        caller.hasState = false;
        caller.needsState = caller.member.has_value();
        caller.settled = Time(0);
    }
    for (int player = 1; !isShared() && player < session_.phoneCount(); ++player) {
        Seat& seat = seats_[player];
        Phone& phone = session_.phone(player + 1);
        seat.hasOwnSaves = seat.savesHistory.contains(HashedSaves(phone.saves()).hash);
        if (callerOf(player) || !hasStarted()) continue;
        for (size_t index = 0; index < midp::kKeyCount; ++index) {
            const auto key = static_cast<midp::Key>(index);
            if (phone.isKeyDown(key)) seat.releases.push_back(Input::ofKey(key, false));
        }
        releaseKeys(player);
    }
}

void Host::hear() {
    acceptCallers();
    for (Caller& caller : callers_) hearCaller(caller);
    dropFailed();
    if (phase_ == Phase::Gathering && missingPlayers() == 0) startNow();
    if (isRosterDue_ || wall_ >= nextRoster_) publishRoster();
    if (phase_ == Phase::Playing && std::ranges::any_of(callers_, &Caller::needsState)) sendStates();
}

void Host::hearMember(Caller& caller, const Message& message) {
    if (std::holds_alternative<Farewell>(message)) return caller.connection.fail("");
    if (const auto* move = std::get_if<Move>(&message)) return takeMove(caller, *move);
    if (std::holds_alternative<OutOfStep>(message)) return takeOutOfStep(caller);
    const auto* progress = std::get_if<Progress>(&message);
    if (!progress) return caller.connection.fail("it sent a message out of place");
    if (progress->epoch != epoch_ || !caller.hasState) return;
    if (!ledger_.notePromise(caller.member.value(), *progress))
        return caller.connection.fail("it made up its progress");
    caller.isLoading &= progress->until + kMostAhead / 2 < present_;
    caller.isSlow = progress->isSlow;
    caller.settled = progress->settled;
}

void Host::takeMove(Caller& caller, const Move& move) {
    if (move.epoch != epoch_) return;
    const Time confirmed = timeline_.confirmed();
    const bool letsGo = releaseOf(move.input) == move.input;
    if (move.player != caller.member || !caller.hasState) return caller.connection.fail("it made another's move");
    if (!roster_.hasKeys(move.player) && !letsGo && move.time > keysGivenBy_)
        return caller.connection.fail("it played out of turn");
    if (move.time < confirmed || move.time > confirmed + kMostAhead)
        return caller.connection.fail("it made a move at a time that is not open");
    if (timeline_.moveCount() >= kMostUnconfirmedMoves) return caller.connection.fail("it made too many moves");
    timeline_.add(move, roster_.phoneOf(move.player));
    relay(move, &caller);
}

void Host::takeOutOfStep(Caller& caller) {
    constexpr size_t kMostInAMinute = 4;
    std::erase_if(caller.outOfStepAt, [this](Time then) { return then < wall_ - 60s; });
    caller.outOfStepAt.push_back(wall_);
    if (caller.outOfStepAt.size() > kMostInAMinute) {
        const std::string reason = "it keeps falling out of step, as a build that lacks a sound library may";
        return turnAway(caller, {Farewell::Cause::Unusable, reason}, reason);
    }
    say(caller.name + " is out of step, and takes this PC's state");
    caller.needsState = true;
}

void Host::share(const Move& move) {
    relay(move, nullptr);
    for (Caller& caller : callers_) caller.connection.flush(plan_.clock());
}

void Host::relay(const Move& move, const Caller* except) {
    Seat& seat = seats_[move.player];
    seat.lastMove = std::max(seat.lastMove, move.time);
    if (const std::optional<Input> release = releaseOf(move.input)) {
        std::erase_if(seat.releases,
                      [&](const Input& each) { return each.kind == release->kind && each.key == release->key; });
        if (release->kind != move.input.kind) seat.releases.push_back(*release);
    }
    for (Caller& caller : callers_) {
        if (&caller == except || !caller.hasState) continue;
        caller.connection.send(move, plan_.clock());
        ledger_.noteTold(caller.member.value(), move.time);
    }
}

void Host::releaseKeys(int player) {
    const Time time = std::max(timeline_.confirmed(), seats_[player].lastMove);
    for (const Input& release : std::exchange(seats_[player].releases, {})) {
        const Move move{epoch_, static_cast<uint8_t>(player), time, release};
        timeline_.add(move, roster_.phoneOf(player));
        relay(move, nullptr);
    }
}

void Host::sendStates() {
    Bytes file;
    std::string fault;
    try {
        file = encodeState(saveState());
        if (file.size() >= Connection::kLargestState - Connection::kLargestUsual) fault = "it is too large";
    } catch (const StateError& error) {
        fault = error.what();
    }
    const Time now = plan_.clock();
    for (Caller& caller : callers_) {
        if (!std::exchange(caller.needsState, false)) continue;
        if (!fault.empty()) {
            const std::string reason = "the game cannot be sent: " + fault;
            turnAway(caller, {Farewell::Cause::Unusable, reason}, reason);
            continue;
        }
        const int member = caller.member.value();
        const bool hasOwnSaves = member < kMostPlayers && seats_[member].hasOwnSaves;
        caller.connection.send(WholeState{epoch_, origin_, hasOwnSaves, file}, now);
        caller.isLoading = true;
        caller.unblockedAt = now;
        if (std::exchange(caller.hasState, true)) continue;
        for (const Move& move : timeline_.movesFrom(timeline_.confirmed())) {
            caller.connection.send(move, now);
            ledger_.noteTold(member, move.time);
        }
    }
}

void Host::pass(const Timeline::Milestone& milestone) {
    plan_.saves->commit(milestone.saves.front(), milestone.time);
    for (size_t player = 1; player < milestone.saves.size(); ++player) {
        if (seats_[player].hasOwnSaves) seats_[player].savesHistory.insert(milestone.saves[player].hash);
    }
    for (Caller& caller : callers_) {
        if (caller.hasState) caller.connection.send(Check{milestone.time, milestone.hash}, wall_);
    }
}

void Host::tell() {
    if (phase_ == Phase::Playing) {
        timeline_.confirm(std::min(present_, ledger_.leastPromise()));
        // So a guest has each check before it hears that the check's time is confirmed.
        settle();
    }
    const bool ticks = wall_ >= nextTick_;
    if (ticks) nextTick_ = wall_ + kTickInterval;
    // A lag that this PC is about to make up, as after a rollback, must not hold the guests' clocks back.
    const Time clock = due() < present_ + kNoticedLag ? std::max(due(), present_) : present_;
    for (Caller& caller : callers_) {
        if (caller.hasState) {
            if (ticks) caller.connection.send(Tick{timeline_.confirmed(), clock}, wall_);
            const Time promise = ledger_.promiseOf(caller.member.value());
            if (promise > timeline_.confirmed() || promise >= present_ || isPaused_) caller.unblockedAt = wall_;
            if (wall_ - caller.unblockedAt > kLongestBlock) caller.connection.fail("it holds the game up");
        }
        caller.connection.flush(wall_);
    }
    closing_.remove_if([this](Connection& connection) { return connection.close(wall_); });
}

bool Host::isNeeded() const {
    return std::ranges::any_of(callers_,
                               [this](const Caller& caller) { return caller.hasState && caller.settled < present_; });
}

bool Host::hangUp() {
    listener_ = {};
    for (Caller& caller : callers_) {
        if (!caller.member) continue;
        if (caller.hasState) caller.connection.send(Tick{timeline_.confirmed(), present_}, wall_);
        caller.connection.send(Farewell{}, wall_);
        closing_.push_back(std::move(caller.connection));
    }
    callers_.clear();
    closing_.remove_if([this](Connection& connection) { return connection.close(wall_); });
    return closing_.empty();
}

Trouble Host::troubleOf(const Caller& caller) const {
    if (caller.connection.silence(wall_) > 1500ms) return Trouble::Silent;
    if (caller.isSlow) return Trouble::SlowPc;
    if (caller.connection.meanPing() > kMostAhead * 2 / 3 && !caller.isLoading) return Trouble::BadLine;
    if (caller.connection.leastPing() > kMostAhead * 2 / 3) return Trouble::BadLine;
    return caller.isLoading ? Trouble::Loading : Trouble::None;
}

void Host::publishRoster() {
    isRosterDue_ = false;
    nextRoster_ = wall_ + kRosterInterval;
    Roster roster{0, roster_.phones, static_cast<uint8_t>(missingPlayers()), isPaused_, keysHolder_};
    roster.members.push_back({0, seats_[0].name, 0, isSlow_ ? Trouble::SlowPc : Trouble::None});
    for (uint8_t number = 1; number < kMostMembers; ++number) {
        if (const Caller* caller = callerOf(number)) {
            const auto ping = static_cast<uint16_t>(toMillis(caller->connection.meanPing()));
            roster.members.push_back({number, caller->name, ping, troubleOf(*caller)});
        } else if (number < kMostPlayers && seats_[number].wasTaken && !isShared()) {
            roster.members.push_back({number, seats_[number].name, 0, Trouble::Absent});
        }
    }
    setRoster(roster);
    for (Caller& caller : callers_) {
        if (!caller.member) continue;
        roster.you = static_cast<uint8_t>(*caller.member);
        caller.connection.send(roster, wall_);
    }
}

}  // namespace softkey::host::netplay
