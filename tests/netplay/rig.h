#pragma once

// The probe's picture depends on its saves and on every input and its time. It adds a record as it starts and ends, and
// at each press of 1.

#include <doctest/doctest.h>

#include "base/os/scratch_folder.h"
#include "tests/support/netplay_table.h"

namespace softkey::host::netplay::tests {

using namespace std::chrono_literals;
using midp::Key;
using testing::sessionOf;
using Pc = testing::NetplayTable::Pc;

inline const Options kFarAway{.latency = 100ms, .jitter = 20ms};

inline std::shared_ptr<const Game> probeGame() {
    static const std::shared_ptr<const Game> kGame = openGame(PROBE_JAR);
    return kGame;
}

inline std::vector<uint64_t> hashesOf(Session& session) {
    std::vector<uint64_t> hashes;
    for (const auto& phone : session.phones()) hashes.push_back(phone->frames().framesHash);
    return hashes;
}

inline int countOf(const std::string& text, const std::string& part) {
    int count = 0;
    for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

struct Rig : testing::NetplayTable {
    Rig() : NetplayTable(probeGame()) {}

    std::string folder(const std::string& player) const { return scratch.path() + "/" + player; }
    int64_t recordsOf(const std::string& player) const {
        const midp::FoundSaves found = midp::findSaves(folder(player), phoneSetup(folder(player)).savesKey());
        REQUIRE(found.damage.empty());
        return found.contents.data.recordCount();
    }
    // Each time leaves two records.
    void playAlone(const std::string& player, int times) const {
        while (times-- > 0) {
            Session session(sessionOf({phoneSetup(folder(player))}));
            session.runUntil(200ms);
            session.shutDown();
        }
    }

    void press(const Pc& pc, Key key) {
        pc.setKey(key, true);
        run(50ms);
        pc.setKey(key, false);
        run(50ms);
    }
    void awaitPlay(const Pc& pc) {
        REQUIRE(runUntil([&pc] { return pc.game->phase() == Netplay::Phase::Playing && pc.session->now() >= 500ms; }));
    }
    // Lets them all end at one moment, a little after the host's present, and checks that they agree.
    void endTogether(const std::vector<Pc*>& pcs) {
        const Time end = pcs.front()->session->now() + 1s;
        for (Pc* pc : pcs) pc->game->endAfter(end);
        REQUIRE(runUntil([&] { return std::ranges::all_of(pcs, [](Pc* pc) { return pc->game->hasEnded(); }); }));
        for (Pc* pc : pcs) {
            CHECK(pc->session->now() == end);
            CHECK(hashesOf(*pc->session) == hashesOf(*pcs.front()->session));
        }
    }

    ScratchFolder scratch;
};

}  // namespace softkey::host::netplay::tests
