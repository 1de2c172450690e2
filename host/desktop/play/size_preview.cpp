#include "host/desktop/play/size_preview.h"

#include <algorithm>
#include <utility>

#include "host/core/session/keypads.h"
#include "midp/graphics/surface.h"

namespace softkey::host {

std::vector<midp::ScreenSize> likelyScreens(const midp::HandsetGuess& guess, midp::ScreenSize present) {
    // By how many games were made for each.
    constexpr midp::ScreenSize kCommonScreens[] = {
        {240, 320}, {176, 220}, {176, 208}, {128, 160}, {320, 240}, {128, 128}, {360, 640}, {240, 400},
        {352, 416}, {208, 208}, {132, 176}, {640, 360}, {400, 240}, {480, 800}, {101, 80},  {96, 65}};
    std::vector<midp::ScreenSize> screens;
    const auto add = [&screens](midp::ScreenSize screen) {
        if (std::ranges::count(screens, screen) == 0) screens.push_back(screen);
    };
    add(present);
    if (guess.screen) add(*guess.screen);
    std::ranges::for_each(guess.otherScreens, add);
    std::ranges::for_each(kCommonScreens, add);
    add({present.height, present.width});
    return screens;
}

SizePreview::SizePreview(const Playthrough& playthrough, midp::ScreenSize screen)
    : screen_(screen), thread_([this, playthrough](const std::stop_token& stop) {
          try {
              run(stop, playthrough);
          } catch (const std::exception&) {
              // It is only a preview, and the game itself will tell the cause on that screen.
              show({Bitmap(screen_.width, screen_.height, kBlack), 1, true});
          }
      }) {}

std::optional<SizePreview::Sight> SizePreview::takeSight() {
    const std::lock_guard lock(mutex_);
    return std::exchange(sight_, std::nullopt);
}

void SizePreview::press(midp::Key key) {
    const std::lock_guard lock(mutex_);
    presses_.push_back(key);
}

void SizePreview::show(Sight sight) {
    const std::lock_guard lock(mutex_);
    sight_ = std::move(sight);
}

void SizePreview::run(const std::stop_token& stop, Playthrough playthrough) {
    using Clock = std::chrono::steady_clock;
    constexpr Time kBetweenSights = std::chrono::milliseconds(100);
    GameSettings& settings = playthrough.phone.settings;
    for (const char* name : {"allow-network", "render-scale", "renderer"}) settings.erase(name);
    settings.set("screen", toString(screen_));
    Session session({.phones = {playthrough.phone}, .console = Console()});
    Phone& phone = session.phone(1);
    Keypads keypads(session);
    auto next = playthrough.inputs.begin();
    std::optional<std::pair<uint64_t, float>> shown;
    while (!stop.stop_requested()) {
        const Clock::time_point deadline = Clock::now() + kBetweenSights;
        const Time end = std::max(playthrough.end, session.now() + kBetweenSights);
        while (session.now() < end && Clock::now() < deadline) {
            for (; next != playthrough.inputs.end() && next->time <= session.now(); ++next) {
                Input input = next->input;
                input.x = input.x * screen_.width / playthrough.screen.width;
                input.y = input.y * screen_.height / playthrough.screen.height;
                session.send(1, input);
            }
            session.step();
            keypads.update();
        }
        const bool hasCaughtUp = session.now() >= playthrough.end;
        const bool hasStopped = phone.status() != PhoneStatus::Running && phone.hasSettled();
        const float caughtUp = hasCaughtUp || hasStopped ? 1 : 1.0F * session.now().count() / playthrough.end.count();
        const std::pair now{phone.frames().frameHash, caughtUp};
        if (std::exchange(shown, now) != now || hasStopped) show({phone.picture().pixels(), caughtUp, hasStopped});
        if (hasStopped) return;
        if (!hasCaughtUp) continue;
        std::this_thread::sleep_until(deadline);
        const std::lock_guard lock(mutex_);
        for (const midp::Key key : std::exchange(presses_, {})) {
            for (const bool isDown : {true, false}) keypads.set(1, key, isDown);
        }
    }
}

}  // namespace softkey::host
