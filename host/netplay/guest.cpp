#include "host/netplay/guest.h"

#include <fmt/core.h>

#include "base/text.h"
#include "host/core/settings/time_text.h"
#include "host/core/state/state.h"
#include "jsr82/link/link_address.h"
#include "midp/saves/saves_bytes.h"

namespace softkey::host::netplay {
namespace {

using namespace std::chrono_literals;
using bluetooth::Malformed;

constexpr Time kCallInterval = 1s;
constexpr Time kProgressInterval = 15ms;
// A spectator on a slow PC falls behind, and what it has yet to run piles up.
constexpr size_t kMostPending = 100'000;

std::string explainRefusal(const Farewell& farewell) {
    const std::string detail = excerpt(farewell.detail);
    switch (farewell.cause) {
        case Farewell::Cause::Left: return "the host has ended the game";
        case Farewell::Cause::OtherRelease:
            return fmt::format("the host has another release of Softkey, {}, and this is {}", detail, releaseName());
        case Farewell::Cause::OtherJar: return "the host has a different JAR: " + detail;
        case Farewell::Cause::Full: return "the room is full" + (detail.empty() ? "" : "; " + detail);
        case Farewell::Cause::Removed: return "the host has removed you from the game";
        case Farewell::Cause::Unusable: break;
    }
    return "the host has turned this PC away: " + detail;
}

}  // namespace

Guest::Guest(Plan plan, Session& session)
    : Netplay(std::move(plan), session),
      key_(roomKey()),
      addresses_(bluetooth::resolve(plan_.options.join, false, "--netplay")),
      ticket_(bluetooth::WireReader(bluetooth::randomBytes(8)).u64()) {}

void Guest::call() {
    const SocketAddress& address = addresses_[calls_++ % addresses_.size()];
    hasRoster_ = hasState_ = false;
    movesSeen_ = 0;
    try {
        host_.emplace(Socket::dial(address), address.text(), key_, Connection::Role::Guest, plan_.options, wall_);
    } catch (const SocketError& error) {
        return loseHost(error.what(), false);
    }
    const midp::Attributes properties = plan_.ownSettings.appProperties();
    const bool spectates = plan_.options.spectates;
    host_->send(Hello{releaseName(),
                      plan_.phones.front().game->sha256,
                      shortened(plan_.options.name),
                      ticket_,
                      spectates,
                      static_cast<uint16_t>(plan_.ownMidlet),
                      {properties.begin(), properties.end()}},
                wall_);
    host_->send(OfferedSaves{spectates ? Bytes() : midp::encodeSaves(plan_.saves->latest())}, wall_);
}

void Guest::hear() {
    if (phase_ == Phase::Over) return;
    if (!host_ && wall_ >= nextCall_) call();
    if (!host_) return;
    host_->read(wall_);
    try {
        while (std::optional<Message> message = host_->next(wall_, Connection::kLargestState)) {
            std::visit([this](auto& each) { take(each); }, *message);
            if (phase_ == Phase::Over) return;
        }
    } catch (const Malformed& fault) {
        host_.reset();
        return giveUp("The host sent nonsense",
                      fmt::format("left the game at {}: {}", plan_.options.join, fault.what()));
    }
    if (const auto failure = host_->failure()) return loseHost(*failure, host_->isGreeted());
    if (phase_ != Phase::Rejoining) remark_ = host_->silence(wall_) > 1s ? "Waiting: the host is not answering" : "";
}

void Guest::loseHost(const std::string& cause, bool wasSoftkey) {
    host_.reset();
    if (phase_ == Phase::Joining) {
        // A name may have several addresses, and the host listen on one.
        if (!wasSoftkey && calls_ < addresses_.size()) return;
        return giveUp("", fmt::format("cannot join the game at {}: {}", plan_.options.join, cause));
    }
    if (phase_ != Phase::Rejoining) {
        say(fmt::format("lost the host ({}); trying again", cause));
        phase_ = Phase::Rejoining;
        remark_ = "Lost the host; trying again";
        giveUpAt_ = wall_ + (plan_.isAttended ? 60s : 5s);
        addresses_ = {addresses_[(calls_ - 1) % addresses_.size()]};
        return;
    }
    nextCall_ = wall_ + kCallInterval;
    if (wall_ >= giveUpAt_) giveUp("Lost the host", fmt::format("lost the host at {}: {}", plan_.options.join, cause));
}

void Guest::giveUp(const std::string& remark, std::string fault) {
    const bool wasIn = !roster_.members.empty();
    phase_ = Phase::Over;
    remark_ = remark;
    roster_.isPaused = false;
    roster_.keysHolder = kNobody;
    setDue(present_);
    if (wasIn && plan_.isAttended) {
        if (!fault.empty()) say(fault);
        if (hasStarted()) remark_ += ". The game goes on here alone";
        return say(remark_);
    }
    if (fault.empty()) say("the host has ended the game");
    fault_ = std::move(fault);
}

void Guest::take(const Farewell& farewell) {
    const std::string reason = explainRefusal(farewell);
    const bool isOrderly = farewell.cause == Farewell::Cause::Left && hasStarted();
    const bool isJoining = phase_ == Phase::Joining;
    host_.reset();
    if (isOrderly) return giveUp("The host has left", "");
    giveUp("You are out of the game",
           isJoining ? fmt::format("cannot join the game at {}: {}", plan_.options.join, reason) : reason);
}

void Guest::take(Roster& roster) {
    const bool hasMoved = hasRoster_ && (roster.you != roster_.you || roster.phones != roster_.phones);
    if (hasMoved || roster.phones == 0 || roster.you == 0 || roster.phoneOf(roster.you) > roster.phones ||
        !roster.find(roster.you)) {
        throw Malformed("it sent a list of players that makes no sense");
    }
    // It has come back to another phone or another game, whose saves are not known to be its own.
    if (roster.you != roster_.you || roster.phones != roster_.phones) plan_.saves->stopWriting();
    for (Roster::Member& member : roster.members) member.name = tidyName(member.name, member.number);
    setRoster(std::move(roster));
    if (std::exchange(hasRoster_, true)) return;
    const char* const verb = phase_ == Phase::Rejoining ? "rejoined" : "joined";
    say(fmt::format("{} the game at {}, {}", verb, host_.value().address(),
                    ownPhone() ? fmt::format("on phone {}", ownPhone()) : "to watch"));
    phase_ = Phase::Gathering;
    remark_.clear();
}

void Guest::take(const WholeState& message) {
    if (!hasRoster_) throw Malformed("it sent a message out of place");
    const bool isJump = message.epoch != epoch_;
    const bool isFirst = !hasStarted();
    try {
        const State state = decodeState(message.file);
        const auto phones = std::ssize(state.summary.phones);
        if (phones < std::max(1, ownPhone()) || phones > roster_.phones)
            throw Malformed("its state has the wrong phones");
        takeState(state);
    } catch (const StateError& error) {
        throw Malformed(std::string("its state cannot be used: ") + error.what());
    }
    if (isFirst) origin_ = message.origin;
    // A state from before confirmed time is a jump, whatever the host calls it.
    if (hasState_ && !isJump && session_.now() >= timeline_.confirmed()) {
        beginAgain();
    } else {
        timeline_.forgetMoves();
        beginPlaying();
    }
    if (isJump && !isFirst) say("the host has loaded a state");
    if (isFirst) tellSettingsLeftAside();
    epoch_ = message.epoch;
    hasState_ = true;
    isOutOfStep_ = false;
    checks_.clear();
    // A shared phone has the host's saves.
    if (ownPhone() && roster_.phones > 1)
        plan_.saves->follow(HashedSaves(session_.phone(ownPhone()).saves()), isJump, message.hasOwnSaves);
}

void Guest::tellSettingsLeftAside() {
    const Phone& phone = session_.phone(std::max(1, ownPhone()));
    for (const auto& [name, value] : plan_.ownSettings.entries()) {
        const bool isForThisPc = isUnseenByGame(name) || name == "rotation";
        if (!isForThisPc && !name.starts_with("properties.") && phone.setup().settings.get(name) != value)
            say(fmt::format("the host chooses the phones' settings, so {}={} is left aside", name, value));
    }
}

void Guest::requireState() const {
    if (!hasState_) throw Malformed("it sent a message out of place");
    if (timeline_.moveCount() + checks_.size() > kMostPending) throw Malformed("this PC has fallen too far behind");
}

void Guest::take(const Move& move) {
    requireState();
    const int phone = roster_.phoneOf(move.player);
    if (move.time < timeline_.confirmed() || phone > session_.phoneCount())
        throw Malformed("it sent a move that cannot be made");
    ++movesSeen_;
    timeline_.add(move, phone);
}

void Guest::take(const Tick& tick) {
    constexpr Time kLargestEasedError = 250ms;
    requireState();
    timeline_.confirm(tick.confirmed);
    if (tick.present >= tick.confirmed + kMostAhead) waitedAt_ = wall_;
    if (due() == kNever) return;
    // Easing keeps the line's jitter out of the game's pace.
    const Time travel = std::chrono::duration_cast<Time>(host_.value().leastPing() * plan_.speed / 2);
    const Time error = tick.present + travel - due();
    setDue(due() + (std::chrono::abs(error) > kLargestEasedError ? error : error / 16));
}

void Guest::take(const Check& check) {
    requireState();
    checks_[check.time] = check.hash;
}

template <class Other>
void Guest::take(const Other& /*other*/) {
    throw Malformed("it sent a message out of place");
}

void Guest::pass(const Timeline::Milestone& milestone) {
    const auto check = checks_.extract(milestone.time);
    if (isOutOfStep_) return;
    if (check && check.mapped() != milestone.hash) {
        isOutOfStep_ = true;
        say(fmt::format("out of step with the host at {}; taking the host's state", formatDuration(milestone.time)));
        if (host_ && hasState_) host_->send(OutOfStep{}, wall_);
        return;
    }
    const bool stands = check || phase_ == Phase::Over;
    if (stands && plan_.saves->isWriting()) plan_.saves->commit(milestone.saves.at(ownPhone() - 1), milestone.time);
}

void Guest::share(const Move& move) {
    if (!host_) return;
    host_->send(move, plan_.clock());
    host_->flush(plan_.clock());
}

void Guest::tell() {
    if (!host_) return;
    if (hasState_ && wall_ >= nextProgress_) {
        nextProgress_ = wall_ + kProgressInterval;
        const Time settled = isOutOfStep_ ? Time(0) : std::min(present_, timeline_.confirmed());
        host_->send(Progress{epoch_, present_, isWatchingOutput(), movesSeen_, settled, isSlow_}, wall_);
    }
    host_->flush(wall_);
}

bool Guest::hangUp() {
    if (!host_ || !host_->isProven()) return true;
    if (!std::exchange(hasSaidFarewell_, true)) host_->send(Farewell{}, wall_);
    return host_->close(wall_);
}

}  // namespace softkey::host::netplay
