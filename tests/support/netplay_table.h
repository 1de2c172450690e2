#pragma once

// Several PCs in one process, joined over loopback, on a wall clock that the test moves.

#include <list>

#include "host/netplay/connection.h"
#include "host/netplay/host.h"
#include "jsr82/link/link_address.h"

namespace softkey::testing {

inline host::SessionSetup sessionOf(std::vector<host::PhoneSetup> phones) {
    return {std::move(phones), {}, host::kFixedDate, host::Console()};
}

class NetplayTable {
public:
    static constexpr Time kRound = std::chrono::milliseconds(5);

    struct Pc {
        host::netplay::Host& host() const { return *game->asHost(); }
        bool hasSaid(const std::string& text) const { return log.find(text) != std::string::npos; }
        void setKey(midp::Key key, bool isDown) const {
            session->send(game->ownPhone(), host::Input::ofKey(key, isDown));
        }

        std::string log;
        std::unique_ptr<host::Session> session;
        std::unique_ptr<host::netplay::Netplay> game;
        bool isFrozen = false;
        // What each new step takes on the wall clock.
        Time stepCost{0};
        Time busyUntil{0};
        bool isLeaving = false;
    };

    explicit NetplayTable(std::shared_ptr<const host::Game> game) : game_(std::move(game)) {}

    // A game prints to `log`, and an empty folder gives it no saves.
    host::PhoneSetup phoneSetup(const std::string& folder = "") const { return {game_, {}, 1, folder, true}; }

    Pc& host(int phones, host::netplay::Options options = {}, const std::string& folder = "") {
        options.listen = "127.0.0.1:0";
        Pc& pc = start(phones, std::move(options), folder);
        address_ = pc.host().address().text();
        return pc;
    }
    Pc& join(host::netplay::Options options = {}, const std::string& folder = "") {
        if (options.join.empty()) options.join = address_;
        return start(1, std::move(options), folder);
    }
    // A guest that says whatever the test likes.
    host::netplay::Connection call() const {
        return {Socket::dial(bluetooth::resolve(address_, false).front()),
                "host",
                kKey,
                host::netplay::Connection::Role::Guest,
                {},
                wall};
    }
    host::netplay::Hello hello() const { return {host::netplay::releaseName(), game_->sha256, "Mallory", 7}; }

    void kill(const Pc& pc) {
        pcs_.remove_if([&pc](const Pc& each) { return &each == &pc; });
    }
    // Ends it as a front end would, while the others go on.
    void leave(Pc& pc) {
        pc.isLeaving = true;
        pc.game->leave();
        pc.isLeaving = false;
        pc.isFrozen = true;
        pc.session->shutDown();
        pc.game->finishSaves();
    }

    void run(Time length) {
        for (const Time end = wall + length; wall < end;) runRound();
    }
    // Says whether it came about within this time.
    bool runUntil(const std::function<bool()>& isDone, Time patience = std::chrono::seconds(30)) {
        for (const Time end = wall + patience; !isDone() && wall < end;) runRound();
        return isDone();
    }

    static constexpr bluetooth::Key kKey{1};
    Time wall = std::chrono::hours(1);

private:
    Pc& start(int phones, host::netplay::Options options, const std::string& folder) {
        Pc& pc = pcs_.emplace_back();
        const auto output = [&pc](host::Console::Stream /*stream*/, const std::string& line) { pc.log += line + '\n'; };
        host::SessionSetup setup{std::vector(phones, phoneSetup(folder)), {}, host::kFixedDate, host::Console(output)};
        options.room = "test";
        host::netplay::Plan plan = host::netplay::makePlan(std::move(options), setup, output);
        plan.key = kKey;
        plan.clock = [this, &pc] {
            // One that is leaving waits for the others in a loop of its own.
            if (pc.isLeaving) runRound();
            return std::max(wall, pc.busyUntil);
        };
        pc.session = std::make_unique<host::Session>(std::move(setup));
        pc.game = host::netplay::Netplay::start(std::move(plan), *pc.session);
        return pc;
    }

    void runRound() {
        wall += kRound;
        for (Pc& pc : pcs_) {
            if (pc.isFrozen || pc.isLeaving || pc.busyUntil > wall) continue;
            pc.game->advance([&] { pc.busyUntil = std::max(wall, pc.busyUntil) + pc.stepCost; });
        }
    }

    std::shared_ptr<const host::Game> game_;
    std::string address_;
    std::list<Pc> pcs_;
};

}  // namespace softkey::testing
