#include "host/workbench/explorer/hands.h"

#include "host/workbench/explorer/thumbnail.h"

namespace softkey::host {
namespace {

// Long enough for a game that polls its keys ten times a second.
constexpr Time kKeyDown = std::chrono::milliseconds(120);

}  // namespace

Rect areaOf(const Move& tap, Phone& phone) {
    Rect area = tap.area;
    for (int turn = 0; turn < phone.setup().game->guess.quarterTurns; ++turn)
        area = {area.y, 100 - area.right(), area.height, area.width};
    const Rect screen = phone.picture().bounds();
    return {area.x * screen.width / 100, area.y * screen.height / 100, area.width * screen.width / 100,
            area.height * screen.height / 100};
}

bool Hands::isHeldUp() const {
    return session_.phone(1).inputWaitingSince() < session_.now() - kKeyDown;
}

bool Hands::canTap() const {
    Phone& phone = session_.phone(1);
    return phone.handset().touch && phone.screen().kind == midp::ScreenKind::Canvas;
}

void Hands::wait(Time duration) {
    observer_.runUntil(session_, std::min(session_.now() + duration, end_));
}

void Hands::perform(const Move& move) {
    switch (move.kind) {
        case Move::Kind::Press: return press(move.key);
        case Move::Kind::Choose:
            for (int count = 0; count < move.steps; ++count) press(move.key);
            return;
        case Move::Kind::Persist:
        case Move::Kind::Play: return;
        case Move::Kind::Tap: return tap(move);
        // A text field takes digits whatever its constraints are.
        case Move::Kind::Type: return send(Input::ofText("1234"), kBeat);
    }
}

void Hands::confirm(const Habit& habit, int quietBeats, int beatsWithoutCode) {
    using enum midp::Key;
    // Presses that pile up would all land on the next screen.
    if (isHeldUp() || session_.phone(1).frames().frames == 0) return wait(kBeat);
    const midp::ScreenSummary& screen = session_.phone(1).screen();
    if (screen.wantsText && screen.textLength == 0) return perform({Move::Kind::Type});
    // An animation keeps bringing new pictures, though it may be waiting for a touch.
    if (canTap() && quietBeats == 0 && beatsWithoutCode % 6 == 5) return tap(kCentreTap);
    switch (quietBeats % 6) {
        case 1: return habit.tap && canTap() ? tap(*habit.tap) : press(habit.key == Soft1 ? Soft1 : Fire);
        case 2: return press(habit.key == Soft1 ? Fire : Soft1);
        case 4: return press(habit.key == Num5 || screen.kind != midp::ScreenKind::Canvas ? Fire : Num5);
        case 5: return canTap() ? tap(kCentreTap) : press(habit.key);
        default: return press(habit.key);
    }
}

void Hands::play(const Habit& habit) {
    using enum midp::Key;
    constexpr midp::Key kSteering[] = {Right, Right, Left, Up, Down};
    if (isHeldUp() || session_.phone(1).frames().frames == 0) return wait(kBeat);
    const Observations& seen = observer_.observations();
    const bool isStill = session_.now() - seen.lastChange >= 3 * kBeat;
    const int luck = randomBelow(100);
    if (isStill && luck < 40) return press(luck < 25 ? Soft1 : Soft2);
    if (canTap() && luck >= (habit.tap ? 50 : isStill ? 85 : 100))
        return tap({.area = {randomBelow(90), randomBelow(90), 10, 10}});
    // A story, which may pass for play, goes on only when it is told to.
    const int confirming = seen.play.isCertain() ? 35 : 65;
    if (randomBelow(100) >= confirming) return steer(kSteering[randomBelow(std::ssize(kSteering))]);
    press(randomBelow(5) == 0 ? Num5 : seen.play.isLikely() || habit.key == Down ? Fire : habit.key);
}

void Hands::press(midp::Key key, bool isHeld) {
    const Time held = isHeld ? kBeat - 4 * Session::kStep : kKeyDown;
    send(Input::ofKey(key, true), held);
    send(Input::ofKey(key, false), kBeat - held);
}

void Hands::tap(const Move& move) {
    if (!canTap()) return wait(kBeat);
    const Bitmap& picture = session_.phone(1).picture().pixels();
    const Rect area = areaOf(move, session_.phone(1));
    // It aims for lettering or an icon, if it soon finds any.
    constexpr int kMostAims = 12;
    constexpr int kReach = 8;
    int x = 0;
    int y = 0;
    for (int aim = 0; aim < kMostAims; ++aim) {
        x = static_cast<int>(area.x + area.width / 8 + randomBelow(area.width * 3 / 4));
        y = static_cast<int>(area.y + area.height / 8 + randomBelow(area.height * 3 / 4));
        if (hasEdges(picture, {x - kReach, y - kReach, 2 * kReach, 2 * kReach})) break;
    }
    send(Input::ofPointer(Input::Kind::PointerDown, x, y), kKeyDown);
    send(Input::ofPointer(Input::Kind::PointerUp, x, y), kBeat - kKeyDown);
}

void Hands::send(const Input& input, Time duration) {
    if (isOver()) return;
    session_.send(1, input);
    beforeRisk_();
    wait(duration);
}

}  // namespace softkey::host
