// Phones give the same pictures, sound and output on any number of threads.

#include <doctest/doctest.h>

#include <algorithm>

#include "host/core/session/session.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

struct Trace {
    // Each phone's frames_hash and clock, after each step.
    std::vector<std::pair<uint64_t, Time>> steps;
    std::vector<int16_t> sound;
    std::string output;

    bool operator==(const Trace&) const = default;
};

// Four phones draw text and play music, while four copies of a 3D game meet over a jittery radio.
Trace playOn(int threads) {
    Trace trace;
    SessionSetup setup;
    setup.network = {.latency = 3ms, .jitter = 4ms};
    setup.threads = threads;
    for (const char* name : {"sound", "sound", "widgets", "drawing"}) {
        setup.phones.push_back({.game = openGame(std::string("samples/") + name + ".jar")});
    }
    setup.phones.insert(setup.phones.end(), 4, {.game = openGame("samples/gems.jar")});
    setup.console = Console([&](Console::Stream /*stream*/, const std::string& line) { trace.output += line + "\n"; },
                            {"classes", "bluetooth"});
    Session session(std::move(setup));
    session.listen();
    while (session.now() < 5s) {
        if (session.now() >= 1s && session.now() % 250ms == 0ms) {
            const bool isDown = session.now() % 500ms == 0ms;
            for (int phone = 1; phone <= session.phoneCount(); ++phone) {
                session.send(phone, Input::ofKey(phone <= 4 ? midp::Key::Fire : midp::Key::Up, isDown));
            }
        }
        session.step();
        for (const auto& phone : session.phones()) {
            trace.steps.emplace_back(phone->frames().framesHash, phone->inspect().now());
        }
        trace.sound.insert(trace.sound.end(), session.sound().begin(), session.sound().end());
    }
    session.shutDown();
    return trace;
}

TEST_CASE("eight phones give the same run on one thread and on several") {
    const Trace alone = playOn(1);
    CHECK(alone.output.find("] connected") != std::string::npos);
    CHECK(std::ranges::max(alone.sound) > 0);
    for (const int threads : {2, 8}) {
        CAPTURE(threads);
        const bool isSame = playOn(threads) == alone;
        CHECK(isSame);
    }
}

}  // namespace
}  // namespace softkey::host
