// How a Host lets callers in, and what becomes of their phones when they go.

#include <fmt/core.h>

#include "base/text.h"
#include "host/core/usage_error.h"
#include "host/netplay/host.h"
#include "midp/saves/saves_bytes.h"

namespace softkey::host::netplay {
namespace {

constexpr size_t kMostStrangers = 16;
// Long enough to send large saves over a slow line.
constexpr Time kLongestAdmission = std::chrono::minutes(2);

}  // namespace

Host::Caller* Host::callerOf(int member) {
    const auto found = std::ranges::find(callers_, std::optional(member), &Caller::member);
    return found == callers_.end() ? nullptr : &*found;
}

int Host::missingPlayers() {
    if (phase_ != Phase::Gathering) return 0;
    int missing = (plan_.options.players ? plan_.options.players : roster_.phones) - 1;
    for (int player = 1; player < kMostPlayers; ++player) missing -= callerOf(player) ? 1 : 0;
    return std::max(0, missing);
}

void Host::acceptCallers() {
    const auto isStranger = [](const Caller& caller) { return !caller.member; };
    try {
        for (size_t turn = 0; turn < kMostStrangers / 2; ++turn) {
            SocketAddress address;
            std::optional<Socket> socket = listener_.accept(&address);
            if (!socket) return;
            // The oldest that has not shown the code makes way, so that idle connections cannot keep a player out.
            if (std::cmp_greater_equal(std::ranges::count_if(callers_, isStranger), kMostStrangers)) {
                const auto idle = std::ranges::find_if(callers_, [](const Caller& each) { return !each.hello; });
                if (idle == callers_.end()) return;
                callers_.erase(idle);
            }
            Connection connection(std::move(*socket), address.text(), key_, Connection::Role::Host, plan_.options,
                                  wall_);
            callers_.push_back({.connection = std::move(connection), .arrivedAt = wall_});
        }
    } catch (const SocketError&) {
        // A flood of callers can use up the descriptors for a while, and the game must go on.
        return;
    }
}

void Host::hearCaller(Caller& caller) {
    Connection& connection = caller.connection;
    connection.read(wall_);
    const auto largest = [&caller] {
        return caller.hello && !caller.member ? Connection::kLargestSaves : Connection::kLargestUsual;
    };
    while (const std::optional<Message> message = connection.next(wall_, largest())) {
        const auto* hello = std::get_if<Hello>(&*message);
        const auto* saves = std::get_if<OfferedSaves>(&*message);
        if (caller.member) {
            hearMember(caller, *message);
        } else if (hello && !caller.hello) {
            greet(caller, *hello);
        } else if (saves && caller.hello) {
            admit(caller, *caller.hello, *saves);
        } else {
            connection.fail("it sent a message out of place");
        }
    }
    if (!caller.member && wall_ - caller.arrivedAt > kLongestAdmission) connection.fail("it takes too long to join");
}

void Host::turnAway(Caller& caller, Farewell farewell, const std::string& reason) {
    caller.farewell = std::move(farewell);
    caller.connection.fail(reason);
}

void Host::greet(Caller& caller, const Hello& hello) {
    const Game& game = *plan_.phones.front().game;
    if (hello.release != releaseName()) {
        return turnAway(caller, {Farewell::Cause::OtherRelease, releaseName()},
                        "it has another release of Softkey, " + excerpt(hello.release));
    }
    if (hello.jarSha256 != game.sha256) {
        const std::string jar = fmt::format("{} {}, of {} bytes, whose SHA-256 hash begins {:.12}",
                                            shortened(game.suite.name(), kLongestPlayerName),
                                            shortened(game.suite.attribute("MIDlet-Version"), kLongestPlayerName),
                                            game.suite.jar->bytes().size(), game.sha256);
        return turnAway(caller, {Farewell::Cause::OtherJar, jar}, "it has a different JAR");
    }
    if (hello.midlet > game.suite.midlets.size()) {
        const std::string reason = fmt::format("there is no MIDlet {}", hello.midlet);
        return turnAway(caller, {Farewell::Cause::Unusable, reason}, reason);
    }
    caller.hello = hello;
}

std::optional<int> Host::chooseSeat(const Hello& hello, uint64_t savesHash) {
    const auto firstFree = [this](int from, int end, const auto& suits) -> std::optional<int> {
        for (int member = from; member < end; ++member) {
            if (!callerOf(member) && suits(member)) return member;
        }
        return std::nullopt;
    };
    const auto any = [](int /*member*/) { return true; };
    if (hello.spectates) return firstFree(kMostPlayers, kMostMembers, any);
    const auto isOwn = [&](int player) { return seats_[player].wasTaken && seats_[player].ticket == hello.ticket; };
    // A player whose program was killed has a new ticket, but the saves that it had written.
    const auto hasSaves = [&](int player) { return seats_[player].savesHistory.contains(savesHash); };
    const auto isUnused = [this](int player) { return !seats_[player].wasTaken; };
    if (const auto player = firstFree(1, seatCount(), isOwn)) return player;
    // Everyone who has yet to save has the same saves.
    const auto isAlike = [&](int player) {
        return hasSaves(player) && seats_[player].name == tidyName(hello.name, player);
    };
    if (const auto player = firstFree(1, seatCount(), isAlike)) return player;
    if (const auto player = firstFree(1, seatCount(), isUnused)) return player;
    if (const auto player = firstFree(1, seatCount(), hasSaves)) return player;
    return firstFree(1, seatCount(), any);
}

void Host::admit(Caller& caller, const Hello& hello, const OfferedSaves& offered) {
    std::optional<midp::SaveData> data = midp::decodeSaves(offered.bytes);
    if (!data)
        return turnAway(caller, {Farewell::Cause::Unusable, "its saves make no sense"}, "its saves make no sense");
    const HashedSaves saves(std::move(*data));
    for (Caller& other : callers_) {
        // A guest may notice a drop before the host does.
        if (!other.member || other.hello.value().ticket != hello.ticket) continue;
        other.connection.fail("it has called again");
        vacate(other);
    }
    const std::optional<int> member = chooseSeat(hello, saves.hash);
    if (!member) {
        const char* const advice = hello.spectates ? "" : "you can still join to watch";
        return turnAway(caller, {Farewell::Cause::Full, advice}, "the room is full");
    }
    caller.name = tidyName(hello.name, *member);
    if (*member < kMostPlayers) {
        try {
            if (!isShared()) providePhone(*member, hello, saves);
        } catch (const UsageError& error) {
            return turnAway(caller, {Farewell::Cause::Unusable, shortened(error.what())}, excerpt(error.what()));
        }
        Seat& seat = seats_[*member];
        seat.wasTaken = true;
        seat.name = caller.name;
        seat.ticket = hello.ticket;
        ledger_.open(*member, timeline_.confirmed());
    }
    caller.member = member;
    caller.needsState = true;
    isRosterDue_ = true;
}

// A player who comes back finds the phone as it has run on. For anyone else it starts again, from their own saves.
void Host::providePhone(int player, const Hello& hello, const HashedSaves& saves) {
    Seat& seat = seats_[player];
    const bool exists = player < session_.phoneCount();
    const bool isBack = (seat.wasTaken && seat.ticket == hello.ticket) || seat.savesHistory.contains(saves.hash);
    if (exists && isBack && hasStarted()) return;
    // The phone is from a state that the host loaded, and waits for whoever comes.
    if (exists && !seat.wasTaken) {
        seat.hasOwnSaves = HashedSaves(session_.phone(player + 1).saves()).hash == saves.hash;
        seat.savesHistory = {saves.hash};
        return;
    }
    PhoneSetup setup = plan_.phones[player];
    if (hello.midlet) setup.midlet = hello.midlet;
    for (const auto& [name, value] : hello.appProperties) setup.settings.set("properties." + name, value);
    if (!plan_.isReplay) setup.heldSaves = std::make_shared<midp::SaveData>(saves.data);
    if (hasStarted()) {
        timeline_.returnToConfirmed();
        settle();
    }
    if (exists) {
        session_.replacePhone(player + 1, std::move(setup));
    } else {
        session_.addPhone(std::move(setup));
    }
    if (hasStarted()) beginAgain();
    seat.savesHistory = {saves.hash};
    seat.hasOwnSaves = !plan_.isReplay;
    for (Caller& other : callers_) other.needsState = other.member.has_value();
}

void Host::remove(int member) {
    if (Caller* caller = callerOf(member)) turnAway(*caller, {Farewell::Cause::Removed}, "");
}

void Host::vacate(Caller& caller) {
    const std::optional<int> member = std::exchange(caller.member, std::nullopt);
    const std::string reason = caller.connection.failure().value_or("");
    caller.hasState = caller.needsState = false;
    caller.hasLeft = true;
    if (!member) return say(fmt::format("refused {}: {}", caller.connection.address(), reason), Console::Stream::Error);
    if (!reason.empty()) say(fmt::format("lost {}: {}", caller.name, reason), Console::Stream::Error);
    isRosterDue_ = true;
    if (*member >= kMostPlayers) return;
    ledger_.close(*member);
    releaseKeys(*member);
    if (keysHolder_ == *member) giveKeys(kNobody);
}

void Host::dropFailed() {
    for (auto caller = callers_.begin(); caller != callers_.end();) {
        if (!caller->connection.failure()) {
            ++caller;
            continue;
        }
        if (!caller->hasLeft) vacate(*caller);
        if (caller->farewell) caller->connection.send(*caller->farewell, wall_);
        caller->connection.flush(wall_);
        if (closing_.size() == kMostStrangers) closing_.pop_front();
        closing_.push_back(std::move(caller->connection));
        caller = callers_.erase(caller);
    }
}

}  // namespace softkey::host::netplay
