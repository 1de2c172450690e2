// Times the core's frames in plain play, while a front end records for rewind, rewinds, and runs ahead.
// Usage: libretro_benchmark GAME [PHONES]

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "host/libretro/moment.h"
#include "tests/libretro/small_front_end.h"

namespace {

using namespace softkey;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int kFrames = 300;

void timeFrames(const char* name, const std::function<void(int)>& runFrame) {
    Milliseconds sum{0};
    Milliseconds longest{0};
    for (int frame = 0; frame < kFrames; ++frame) {
        const auto start = std::chrono::steady_clock::now();
        runFrame(frame);
        const Milliseconds taken = std::chrono::steady_clock::now() - start;
        sum += taken;
        longest = std::max(longest, taken);
    }
    fmt::print("{:<20} {:6.2f} ms a frame, {:6.1f} ms at most\n", name, sum.count() / kFrames, longest.count());
}

}  // namespace

int main(int count, char** arguments) {
    libretro::SmallFrontEnd frontEnd;
    frontEnd.setOption("fixed_date", "on");
    if (count > 2) frontEnd.setOption("phones", arguments[2]);
    if (count < 2 || !frontEnd.load(arguments[1])) {
        fmt::print(stderr, "{}Usage: libretro_benchmark GAME [PHONES]\n", frontEnd.takeLog());
        return 2;
    }
    // The left soft key and fire lead through most games' menus.
    for (int second = 0; second < 40; ++second) {
        frontEnd.press(second % 4 == 0 ? RETRO_DEVICE_ID_JOYPAD_L : RETRO_DEVICE_ID_JOYPAD_B);
        frontEnd.run(48);
        frontEnd.sound.clear();
    }
    Bytes room(frontEnd.stateSize());
    const auto takeState = [&] {
        if (!frontEnd.saveState(room)) throw std::runtime_error(frontEnd.lastMessage);
        return Bytes(room.data(), room.data() + libretro::writeMoment(libretro::readMoment(room), {}));
    };
    const Bytes start = takeState();
    fmt::print("a state has {} kB, in a room of {} kB\n", start.size() / 1000, room.size() / 1000);

    std::vector<Bytes> states;
    timeFrames("play", [&](int) { frontEnd.run(); });
    frontEnd.loadState(start);
    timeFrames("record for rewind", [&](int) {
        frontEnd.run();
        states.push_back(takeState());
    });
    frontEnd.audioVideo = 1;
    timeFrames("rewind", [&](int frame) {
        frontEnd.loadState(states[kFrames - 1 - frame]);
        frontEnd.run();
    });
    timeFrames("run 1 frame ahead", [&](int) { frontEnd.runAhead(1); });
}
