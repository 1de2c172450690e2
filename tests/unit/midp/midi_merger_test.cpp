#include "midp/media/midi_merger.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace softkey::midp::midi_merger_test {
namespace {

using namespace std::chrono_literals;

// Follows messages as a General MIDI synthesiser does.
struct Listener {
    struct Channel {
        int program = -1;
        int bendRange = -1;
        std::map<int, int> controllers;
        std::map<int, int> velocityOfKey;
    };

    void hear(MidiMessage message) {
        Channel& channel = channels.at(message.channel());
        if (message.kind() == MidiMessage::kProgram) channel.program = message.first;
        if (message.isNote()) channel.velocityOfKey.erase(message.first);
        if (message.startsNote()) channel.velocityOfKey[message.first] = message.second;
        if (message.kind() != MidiMessage::kController) return;
        channel.controllers[message.first] = message.second;
        if (message.first == 6 && channel.controllers[100] == 0 && channel.controllers[101] == 0)
            channel.bendRange = message.second;
    }
    const Channel* playing(int key) const {
        const auto found =
            std::ranges::find_if(channels, [key](auto& each) { return each.velocityOfKey.contains(key); });
        return found == channels.end() ? nullptr : &*found;
    }
    void play(uint64_t tune, std::vector<MidiMessage> messages, Time now = {}) {
        merger.play({.tune = tune, .messages = std::move(messages)}, 1, now);
    }

    std::array<Channel, 16> channels;
    MidiMerger merger{[this](MidiMessage message) { hear(message); }};
};

TEST_CASE_FIXTURE(Listener, "merged MIDI: two tunes on one channel keep their own instruments, and drums stay drums") {
    play(1, {{0xC0, 40}, {0xB0, 7, 50}, {0xB0, 101, 0}, {0xB0, 100, 0}, {0xB0, 6, 12}, {0x90, 60, 100}});
    play(2, {{0x90, 62, 100}, {0x99, 38, 100}});
    REQUIRE((playing(60) && playing(62)));
    CHECK(playing(60)->program == 40);
    CHECK(playing(60)->controllers.at(7) == 50);
    CHECK(playing(60)->bendRange == 12);
    CHECK(playing(62)->program == 0);
    CHECK(playing(62)->controllers.at(7) == 100);
    CHECK(playing(62)->bendRange == 2);
    CHECK(playing(38) == &channels[9]);
    play(1, {{0x90, 60, 0}, {0x80, 62}});
    CHECK_FALSE(playing(60));
    CHECK(playing(62));
}

TEST_CASE_FIXTURE(Listener, "merged MIDI: a channel that was taken away comes back as it was") {
    play(1, {{0xC3, 19}, {0x93, 100, 100}});
    for (uint8_t tune = 2; tune < 17; ++tune) play(tune, {{0x90, tune, 100}});
    CHECK_FALSE(playing(100));
    CHECK(channels[9].velocityOfKey.empty());
    play(5, {{0x80, 5}});
    play(1, {{0x93, 101, 100}});
    REQUIRE(playing(101));
    CHECK(playing(101)->program == 19);
    CHECK(playing(2));
}

TEST_CASE_FIXTURE(Listener, "merged MIDI: notes end when their tune stops, starts anew or is muted") {
    play(1, {{0xC0, 19}, {0xB0, 64, 127}, {0x90, 60, 100}});
    play(2, {{0x90, 62, 100}});
    const Channel* const first = playing(60);
    play(2, {}, 100ms);
    merger.releaseStopped(150ms);
    CHECK_FALSE(playing(60));
    CHECK(first->controllers.at(64) == 0);
    CHECK(playing(62));

    merger.play({.tune = 2}, 0, 150ms);
    CHECK_FALSE(playing(62));

    play(1, {{0x90, 64, 100}});
    CHECK(playing(64)->program == 19);
    merger.play({.tune = 1, .isFirst = true, .gain = 0.5, .messages = {{0x90, 65, 100}}}, 0.5, 150ms);
    CHECK_FALSE(playing(64));
    CHECK(playing(65)->program == 0);
    // A quarter of the level is half the velocity.
    CHECK(playing(65)->velocityOfKey.at(65) == 50);
}

}  // namespace
}  // namespace softkey::midp::midi_merger_test
