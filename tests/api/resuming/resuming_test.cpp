#include <doctest/doctest.h>

#include <cmath>
#include <thread>

#include "base/os/socket.h"
#include "host/core/session/session.h"
#include "midp/media/formats/sound_rate.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

// These three are the MIDlets' own.
constexpr Time kMoment = 2s;
constexpr Time kTurn = 400ms;
constexpr int kSounds = 11;

// A session, with what it has printed and played.
struct Run {
    explicit Run(const bluetooth::NetworkOptions& radio = {})
        : session({.network = radio, .console = Console([this](Console::Stream stream, const std::string& line) {
                                         if (stream == Console::Stream::Out) printed += line + "\n";
                                     })}) {
        session.listen();
    }

    void runUntil(Time end) {
        while (session.now() < end) {
            session.step();
            // Only the left channel.
            for (size_t i = 0; i < session.sound().size(); i += midp::kSoundChannels)
                sound.push_back(session.sound()[i]);
            if (session.now() < kMoment / 10 && session.reachesOutside()) std::this_thread::sleep_for(1ms);
        }
    }
    std::span<const int16_t> soundOfTurn(int turn) const {
        return std::span(sound).subspan(midp::framesIn(turn * kTurn), midp::framesIn(kTurn));
    }

    std::string printed;
    std::vector<int16_t> sound;
    Session session;
};

double loudnessOf(std::span<const int16_t> samples) {
    double energy = 0;
    for (const double sample : samples) energy += sample * sample;
    return std::sqrt(energy / double(samples.size()));
}

// It grows with the pitch.
double steepnessOf(std::span<const int16_t> samples) {
    std::vector<int16_t> slopes;
    for (size_t i = 1; i < samples.size(); ++i) slopes.push_back(int16_t(samples[i] - samples[i - 1]));
    return loudnessOf(slopes) / loudnessOf(samples);
}

std::vector<PhoneSetup> twoPhones(const std::string& server = {}) {
    PhoneSetup setup{.game = openGame("resuming.jar")};
    setup.settings.set("device", "nokia-s40");
    setup.settings.set("screen", "240x320");
    setup.settings.set("rotation", "0");
    std::vector phones{setup, setup};
    phones[1].midlet = 2;
    if (server.empty()) return phones;
    phones[1].settings.set("allow-network", "true");
    phones[1].settings.set("properties.Server", server);
    return phones;
}

struct TwoRuns {
    // Takes a state of the first run at the moment, and runs both on from there.
    void play(const std::vector<PhoneSetup>& phones, Time moment = kMoment) {
        for (const PhoneSetup& phone : phones) unbroken.session.addPhone(phone);
        unbroken.runUntil(moment);
        loaded.session.loadState(decodeState(encodeState(unbroken.session.saveState())), phones);
        CHECK(unbroken.printed.find("FAILED") == std::string::npos);
        unbroken.printed.clear();
        unbroken.sound.clear();
        unbroken.runUntil(8500ms);
        loaded.runUntil(8500ms);
    }

    Run unbroken{{.latency = 100ms, .jitter = 30ms, .bandwidth = 4000}};
    Run loaded;
};

TEST_CASE_FIXTURE(TwoRuns, "sounds, a parse and Bluetooth go on from a state as if there had been no break") {
    play(twoPhones());
    INFO(loaded.printed);
    CHECK(loaded.printed == unbroken.printed);
    CHECK(loaded.printed.find("FAILED") == std::string::npos);
    for (const char* sign : {"element wait in line 2", "element door in line 3 to café", "event stoppedAtTime 4500000",
                             "event endOfMedia 500000", "organ's volume 111", "authenticated true", "packets ",
                             "called with 22", "waiting client wrote 11", "late client wrote 22", "discoverable 9e8b00",
                             "inquiry ended 0", "service Echo btspp://", "name Softkey1", "cached 1, paired 1"}) {
        CHECK_MESSAGE(loaded.printed.find(sign) != std::string::npos, std::string(sign));
    }
    for (int number = 1; number <= 2; ++number) {
        const bluetooth::Figures figures = loaded.session.network().figures(number);
        CHECK(figures.connections == 4);
        CHECK(figures.bytesSent == unbroken.session.network().figures(number).bytesSent);
        CHECK(figures.bytesReceived == unbroken.session.network().figures(number).bytesReceived);
    }
    // A voice starts afresh at its place, so its waves differ in phase.
    for (int turn = 0; turn < kSounds; ++turn) {
        CAPTURE(turn);
        const auto heard = loaded.soundOfTurn(turn);
        const auto expected = unbroken.soundOfTurn(turn);
        CHECK(loudnessOf(heard) > 100);
        CHECK(loudnessOf(heard) / loudnessOf(expected) == doctest::Approx(1).epsilon(0.05));
        CHECK(steepnessOf(heard) / steepnessOf(expected) == doctest::Approx(1).epsilon(0.05));
    }
}

TEST_CASE("the same holds while the phones connect, and as they part") {
    for (const Time moment : {505ms, 650ms, 1005ms, 3700ms}) {
        CAPTURE(toMillis(moment));
        TwoRuns runs;
        runs.play(twoPhones(), moment);
        CHECK(runs.loaded.printed == runs.unbroken.printed);
    }
}

TEST_CASE_FIXTURE(TwoRuns, "a request that was under way comes back closed") {
    const Socket server = Socket::listenOn(SocketAddress::parseIpv4("127.0.0.1", 0).value_or(SocketAddress()), 8);
    play(twoPhones(server.localAddress().text()));
    CHECK(unbroken.printed.find("request") == std::string::npos);
    CHECK(loaded.printed.find("request failed") != std::string::npos);
    CHECK(server.accept().has_value());
    CHECK_FALSE(server.accept().has_value());
}

}  // namespace
}  // namespace softkey::host
