#include "host/core/fitting/unseen_phone.h"

namespace softkey::host {
namespace {

// Long enough for a game that polls its keys ten times a second.
constexpr Time kHoldTime = std::chrono::milliseconds(120);

}  // namespace

UnseenPhone::UnseenPhone(std::shared_ptr<const Game> game, const GameSettings& settings, int midlet)
    : session_({.phones = {{std::move(game), settings, midlet}}, .console = Console()}) {}

std::vector<uint64_t> UnseenPhone::runFor(Time length) {
    const vm::Inspector vm = phone().inspect();
    const Time busyBefore = vm.now() - vm.idleTime();
    const uint64_t scenesBefore = phone().m3gFrames();
    std::vector<uint64_t> pictures;
    for (const Time end = session_.now() + length; session_.now() < end;) {
        session_.step();
        const uint64_t picture = phone().frames().frameHash;
        if (pictures.empty() || pictures.back() != picture) pictures.push_back(picture);
    }
    // 3D takes the PC about twice as long for the same virtual time, and the game is not charged for all its pixels.
    constexpr Time kEffortPerScenePixel{60};
    const midp::ScreenSize screen = phone().handset().screen;
    const auto scenes = static_cast<int64_t>(phone().m3gFrames() - scenesBefore);
    effort_ += (vm.now() - vm.idleTime() - busyBefore) * (scenes > 0 ? 2 : 1);
    effort_ += kEffortPerScenePixel * scenes * screen.width * screen.height;
    return pictures;
}

std::vector<uint64_t> UnseenPhone::press(midp::Key key, Time length) {
    session_.send(1, Input::ofKey(key, true));
    std::vector<uint64_t> pictures = runFor(kHoldTime);
    session_.send(1, Input::ofKey(key, false));
    const std::vector<uint64_t> later = runFor(length - kHoldTime);
    pictures.insert(pictures.end(), later.begin(), later.end());
    return pictures;
}

void UnseenPhone::tapCentre(Time length) {
    const midp::ScreenSize screen = phone().handset().screen;
    session_.send(1, Input::ofPointer(Input::Kind::PointerDown, screen.width / 2, screen.height / 2));
    runFor(kHoldTime);
    session_.send(1, Input::ofPointer(Input::Kind::PointerUp, screen.width / 2, screen.height / 2));
    runFor(length - kHoldTime);
}

void UnseenPhone::restore(const Session::Checkpoint& checkpoint) {
    constexpr Time kEffortPerByte{3};
    session_.restore(checkpoint);
    effort_ += kEffortPerByte * static_cast<int64_t>(vm::snapshotBytes(*checkpoint.phones.front().snapshot));
}

}  // namespace softkey::host
