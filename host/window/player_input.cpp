#include "host/window/player_input.h"

#include <algorithm>
#include <utility>

namespace softkey::host {
namespace {

using midp::Key;

constexpr Key kClockwise[] = {Key::Up, Key::Right, Key::Down, Key::Left};
// Between each of those and the next.
constexpr Key kDiagonals[] = {Key::Num3, Key::Num9, Key::Num7, Key::Num1};
constexpr ButtonChange kOnScreenKey{{Button::Device::Keyboard, SDL_SCANCODE_UNKNOWN}};

}  // namespace

void PlayerInput::pinTo(int phone) {
    isPinned_ = false;
    focusOn(phone);
    isPinned_ = true;
}

void PlayerInput::focusOn(int phone) {
    if (isPinned_ || std::exchange(focus_, phone) == phone) return;
    std::erase_if(held_, [](const auto& each) { return each.first.second.device == Button::Device::Keyboard; });
    send();
}

void PlayerInput::press(const ButtonChange& change, Key key, bool onNextPhone) {
    const Key* const direction = std::ranges::find(kClockwise, key);
    if (direction != std::end(kClockwise)) key = kClockwise[(direction - kClockwise + 4 - style_.quarterTurns) % 4];
    const int phone = change.button.device == Button::Device::Keyboard ? focus_ : phoneOfSlot(change.slot);
    held_[{change.slot, change.button}] = {onNextPhone && !isPinned_ ? phone % session_.phoneCount() + 1 : phone, key};
    send();
}

void PlayerInput::release(const ButtonChange& change) {
    if (held_.erase({change.slot, change.button})) send();
}

void PlayerInput::holdOnScreen(std::optional<Key> key) {
    if (key) {
        press(kOnScreenKey, *key);
    } else {
        release(kOnScreenKey);
    }
}

void PlayerInput::releaseAll() {
    held_.clear();
    send();
}

void PlayerInput::send() {
    std::set<PhoneKey> wanted;
    for (const auto& each : held_) wanted.insert(each.second);
    for (int phone = 1; style_.diagonals && phone <= session_.phoneCount(); ++phone) {
        for (int turn = 0; turn < 4; ++turn) {
            const PhoneKey one{phone, kClockwise[turn]};
            const PhoneKey next{phone, kClockwise[(turn + 1) % 4]};
            if (!wanted.contains(one) || !wanted.contains(next)) continue;
            wanted.erase(one);
            wanted.erase(next);
            wanted.emplace(phone, kDiagonals[turn]);
        }
    }
    for (const PhoneKey& key : sent_) {
        if (!wanted.contains(key)) keypads_.set(key.first, key.second, false);
    }
    for (const PhoneKey& key : wanted) keypads_.set(key.first, key.second, true);
    sent_ = std::move(wanted);
}

void PlayerInput::update(bool hasJumped) {
    if (hasJumped) keypads_.resynchronise();
    keypads_.update();
}

void PlayerInput::rumble(Controllers& controllers) {
    for (int slot = 0; slot < Controllers::kSlots; ++slot) {
        Phone& phone = session_.phone(phoneOfSlot(slot));
        controllers.rumble(slot, phone.isVibrating());
    }
}

}  // namespace softkey::host
