#include <doctest/doctest.h>

#include <filesystem>
#include <functional>
#include <random>

#include "host/core/session/pictures.h"
#include "host/run/video/video_encoder.h"
#include "tests/cli/play/decoded_gif.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

constexpr int kMillisPerFrame = 1000 / host::VideoEncoder::kFramesPerSecond;

DecodedGif filmed(const std::string& path, int millis, const std::function<Bitmap(int millis)>& pictureAt,
                  bool isSmall = true) {
    const auto encoder = host::gifEncoder(path, pictureAt(0).width, pictureAt(0).height, isSmall);
    for (int now = 0; now < millis; now += kMillisPerFrame) encoder->add(pictureAt(now), {});
    encoder->finish();
    return DecodedGif(path);
}

TEST_CASE_FIXTURE(Program, "a GIF of a sprite has its exact colours and times, and a still picture costs nothing") {
    const auto pictureAt = [](int millis) {
        Bitmap picture(64, 48);
        for (int at = 0; at < 64 * 48; ++at) picture.pixels[at] = argb(255, at % 200, 31, 77);
        for (int at = 0; at < 64; ++at) picture.at(std::min(millis, 1000) / 40 + at % 8, 20 + at / 8) = kWhite;
        return picture;
    };
    const DecodedGif gif = filmed(path("a.gif"), 5000, pictureAt);
    CHECK(gif.millis == 5000);
    CHECK(gif.frames.size() == 26);
    for (const DecodedGif::Frame& frame : gif.frames) CHECK(frame.picture == pictureAt(frame.startMillis));
}

TEST_CASE_FIXTURE(Program, "a GIF of a smooth picture is close to it, and is not dithered") {
    Bitmap picture(128, 128);
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) picture.at(x, y) = argb(255, x / 4 * 8, y / 4 * 8, 100);
    }
    const Bitmap shown = filmed(path("a.gif"), 20, [&](int) { return picture; }).frames.at(0).picture;
    int worst = 0;
    int speckles = 0;
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            worst = std::max(worst, host::colourDistance(shown.at(x, y), picture.at(x, y)));
            speckles += shown.at(x, y) != shown.at(x / 4 * 4, y / 4 * 4);
        }
    }
    // 255 colours for a square of 256 by 256 leave each about 16 by 16.
    CHECK(worst <= 12);
    CHECK(speckles == 0);
}

TEST_CASE_FIXTURE(Program, "ten seconds of noise, which nothing compresses, still make a GIF of under 3.5 MB") {
    std::mt19937 random(1);
    std::vector<Bitmap> noises(7, Bitmap(240, 320));
    for (Bitmap& noise : noises) std::ranges::generate(noise.pixels, [&random] { return kOpaque | random(); });
    const DecodedGif gif = filmed(path("a.gif"), 10'000, [&](int millis) { return noises[millis / 20 % 7]; });
    CHECK(std::filesystem::file_size(path("a.gif")) < 3'500'000);
    CHECK(gif.millis == 10'000);
    CHECK(gif.frames.size() > 25);
}

TEST_CASE_FIXTURE(Program, "a GIF that need not be small has all 50 frames of a second, whatever they cost") {
    std::mt19937 random(1);
    const auto noise = [&random](int /*millis*/) {
        Bitmap picture(128, 160);
        std::ranges::generate(picture.pixels, [&random] { return grey(random() % 200); });
        return picture;
    };
    CHECK(filmed(path("a.gif"), 1000, noise, false).frames.size() == 50);
    CHECK(std::filesystem::file_size(path("a.gif")) > 2 * host::kGifBytesPerSecond);
}

TEST_CASE_FIXTURE(Program, "--video makes a GIF without ffmpeg, and names a disk that is full") {
    environment = "PATH=/none";
    REQUIRE(play("wait 1s", "--screen 40x32 --video out.GIF") == 0);
    const DecodedGif gif(path("out.GIF"));
    CHECK(gif.millis == 1000);
    // The probe paints every 50 ms, which 25 frames a second could show only in multiples of 40 ms.
    CHECK(std::ranges::any_of(gif.frames, [](auto& frame) { return frame.startMillis % 40 != 0; }));
    CHECK(gif.frames.back().picture.at(20, 20) == argb(255, 0, 0, 255));
    std::filesystem::create_symlink("/dev/full", path("full.gif"));
    CHECK(play("wait 1s", "--video full.gif") == 2);
    CHECK(holds(err, "full.gif"));
}

}  // namespace
}  // namespace softkey::contract
