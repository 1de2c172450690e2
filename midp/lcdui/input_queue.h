#pragma once

#include <bitset>
#include <deque>
#include <optional>

#include "base/types.h"
#include "midp/handset/key.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

struct InputEvent {
    // In the order of the constants in softkey.lcdui.Input.
    enum class Type { KeyDown, KeyUp, KeyRepeat, PointerPress, PointerDrag, PointerRelease, Character, Hide, Show };

    Type type{};
    // A Key, a UTF-16 unit, or the pointer's x.
    int value = 0;
    int y = 0;

    bool operator==(const InputEvent&) const = default;
    void serialize(Archive& archive);
};

using KeySet = std::bitset<kKeyCount>;

// Timestamped input on its way to the event thread. It also keeps the state of the keys, since a GameCanvas may poll
// them while the event thread is busy.
class InputQueue {
public:
    static constexpr Time kRepeatDelay = std::chrono::milliseconds(400);
    static constexpr Time kRepeatInterval = std::chrono::milliseconds(100);
    // What a stuck event thread may leave untaken before the oldest is dropped.
    static constexpr size_t kMaxWaiting = 8192;

    void post(Time at, InputEvent event);
    std::optional<InputEvent> take(Time now);
    // When take() will next give something, unless more is posted.
    Time nextDue() const { return std::min(oldest(), repeatAt_); }
    // The time of the first event that was posted and has not been taken.
    Time oldest() const;

    // The keys that are down, and those pressed since the last call.
    KeySet pollKeys(Time now);
    // For a change of screen: keys that are down stop repeating, and are not polled until they are pressed again.
    void forgetHeldKeys(Time now);

    void serialize(Archive& archive);

private:
    struct Timed {
        Time at;
        InputEvent event;
    };

    void admitDue(Time now);
    void admit(const Timed& timed);
    void release(Time at, int key);

    std::deque<Timed> future_;
    std::deque<Timed> waiting_;
    KeySet down_;
    KeySet pollable_;
    KeySet latched_;
    int repeatingKey_ = 0;
    Time repeatAt_ = kNever;
    std::optional<InputEvent> pointer_;
    bool hidden_ = false;
};

}  // namespace softkey::midp
