// What Netplay tells the player.

#include <fmt/core.h>

#include "base/text.h"
#include "host/netplay/netplay.h"

namespace softkey::host::netplay {

std::string describeTrouble(Trouble trouble, bool isOwn) {
    switch (trouble) {
        case Trouble::None: return "";
        case Trouble::Loading: return "catching up with the game";
        case Trouble::SlowPc: return isOwn ? "your PC cannot keep up" : "their PC cannot keep up";
        case Trouble::BadLine: return isOwn ? "your connection is bad" : "their connection is bad";
        case Trouble::Silent: return "not answering";
        case Trouble::Absent: return "gone, and the phone is free";
    }
    return "";
}

std::string tidyName(std::string_view name, int member) {
    std::string tidy = excerpt(trim(name), kLongestPlayerName);
    std::ranges::replace_if(
        tidy, [](char each) { return each == '\n' || each == '\t'; }, ' ');
    if (!tidy.empty()) return tidy;
    return member < kMostPlayers ? fmt::format("Player {}", member + 1)
                                 : fmt::format("Spectator {}", member - kMostPlayers + 1);
}

void Netplay::say(const std::string& line, Console::Stream stream) const {
    plan_.output(stream, "softkey: " + printable(line));
}

void Netplay::setRoster(Roster roster) {
    const Roster before = std::exchange(roster_, std::move(roster));
    if (before.members.empty()) return;
    const auto isThere = [](const Roster::Member* member) { return member && member->trouble != Trouble::Absent; };
    for (int number = 0; number < kMostMembers; ++number) {
        const Roster::Member* was = before.find(number);
        const Roster::Member* is = roster_.find(number);
        const bool isOwn = number == roster_.you;
        if (isThere(was) && !isThere(is)) say(was->name + " has left");
        if (!isThere(is)) continue;
        if (!isThere(was) && !isOwn) {
            const int phone = roster_.phoneOf(number);
            say(phone ? fmt::format("{} has joined, on phone {}", is->name, phone) : is->name + " has come to watch");
        }
        if (is->trouble <= Trouble::Loading || (was && was->trouble == is->trouble)) continue;
        const auto [told, isFirst] = troubleToldAt_.try_emplace({number, is->trouble}, wall_);
        if (isFirst || wall_ - std::exchange(told->second, wall_) > std::chrono::minutes(1))
            say((isOwn ? "" : is->name + ": ") + describeTrouble(is->trouble, isOwn));
    }
    if (roster_.isPaused != before.isPaused)
        say(roster_.isPaused ? "the host has paused the game" : "the game goes on");
    if (roster_.keysHolder != before.keysHolder) {
        const Roster::Member* holder = roster_.find(roster_.keysHolder);
        const bool isOwn = roster_.keysHolder == roster_.you;
        say(isOwn ? "you have the keys" : (holder ? holder->name : "everyone") + " has the keys");
    }
}

// A key waits for the next advance() that runs new time, and then for its rollback and its first step.
void Netplay::tracePace() {
    using Millis = std::chrono::duration<double, std::milli>;
    if (const Time since = std::exchange(keyWaits_.readAt, wall_); since != wall_) {
        const Time longest = plan_.clock() - since;
        keyWaits_.longest = std::max(keyWaits_.longest, longest);
        keyWaits_.span += wall_ - since;
        keyWaits_.weighted += Millis(wall_ - since).count() * Millis(longest - (wall_ - since) / 2).count();
    }
    if (session_.now() % std::chrono::seconds(1) != Time(0)) return;
    const KeyWaits waits = std::exchange(keyWaits_, {wall_});
    Phone& phone = session_.phone(std::clamp(ownPhone(), 1, session_.phoneCount()));
    const std::string line =
        fmt::format("{} frames, {} rollbacks, a key would wait {:.1f} ms on average and {} ms at most",
                    phone.frames().frames, timeline_.figures().rollbacks,
                    waits.weighted / std::max(1.0, Millis(waits.span).count()), toMillis(waits.longest));
    session_.console().log(phone.number(), session_.now(), vm::LogLevel::Trace, "netplay", line);
}

std::string Netplay::describe() const {
    constexpr Time kShownFor = std::chrono::milliseconds(700);
    if (!remark_.empty()) return remark_;
    if (const int missing = roster_.missingPlayers; missing > 0)
        return fmt::format("Waiting for {} more player{}", missing, missing == 1 ? "" : "s");
    if (phase_ != Phase::Playing || isOutOfStep_) return "Fetching the game from the host";
    if (roster_.isPaused) return "Paused by the host";
    if (isSlow_) return "Your PC cannot keep up";
    if (!waitedAt_ || wall_ > *waitedAt_ + kShownFor) return "";
    for (const Roster::Member& member : roster_.members) {
        const bool holdsUp = member.trouble != Trouble::None && member.trouble != Trouble::Absent;
        if (!holdsUp || !roster_.phoneOf(member.number)) continue;
        const bool isOwn = member.number == roster_.you;
        return fmt::format("Waiting{}: {}", isOwn ? "" : " for " + member.name, describeTrouble(member.trouble, isOwn));
    }
    return "Waiting for the others";
}

}  // namespace softkey::host::netplay
