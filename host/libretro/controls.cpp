#include "host/libretro/controls.h"

#include <utility>

#include "host/core/session/keypads.h"

namespace softkey::libretro {
namespace {

using midp::Key;
using KeySet = std::bitset<midp::kKeyCount>;

constexpr uint16_t bit(unsigned button) {
    return 1U << button;
}

constexpr uint16_t kUp = bit(RETRO_DEVICE_ID_JOYPAD_UP);
constexpr uint16_t kDown = bit(RETRO_DEVICE_ID_JOYPAD_DOWN);
constexpr uint16_t kLeft = bit(RETRO_DEVICE_ID_JOYPAD_LEFT);
constexpr uint16_t kRight = bit(RETRO_DEVICE_ID_JOYPAD_RIGHT);
// RetroArch puts Start on Enter, so that key fires whichever way it arrives.
constexpr uint16_t kFire = bit(RETRO_DEVICE_ID_JOYPAD_B) | bit(RETRO_DEVICE_ID_JOYPAD_START);

struct PadButton {
    unsigned id;
    const char* label;
    // Nothing where its effect depends on the options or on the keypad.
    std::optional<Key> key;
};

constexpr PadButton kPadButtons[] = {
    {RETRO_DEVICE_ID_JOYPAD_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_B, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_START, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, "On-screen keypad"},
    {RETRO_DEVICE_ID_JOYPAD_L, "Left soft key", Key::Soft1},
    {RETRO_DEVICE_ID_JOYPAD_R, "Right soft key", Key::Soft2},
    {RETRO_DEVICE_ID_JOYPAD_A, "0", Key::Num0},
    {RETRO_DEVICE_ID_JOYPAD_Y, "*", Key::Star},
    {RETRO_DEVICE_ID_JOYPAD_X, "#", Key::Pound},
    {RETRO_DEVICE_ID_JOYPAD_L2, "1", Key::Num1},
    {RETRO_DEVICE_ID_JOYPAD_R2, "3", Key::Num3},
    {RETRO_DEVICE_ID_JOYPAD_L3, "Clear", Key::Clear},
    {RETRO_DEVICE_ID_JOYPAD_R3, "5", Key::Num5},
};

// The keyboard keeps clear of RetroArch's hotkeys, which reach the core too. These keys stand for the first pad's.
constexpr std::pair<retro_key, uint16_t> kKeyboardButtons[] = {
    {RETROK_UP, kUp},
    {RETROK_DOWN, kDown},
    {RETROK_LEFT, kLeft},
    {RETROK_RIGHT, kRight},
    {RETROK_RETURN, kFire},
    {RETROK_KP_ENTER, kFire},
    {RETROK_PAGEUP, bit(RETRO_DEVICE_ID_JOYPAD_L)},
    {RETROK_PAGEDOWN, bit(RETRO_DEVICE_ID_JOYPAD_R)},
    {RETROK_BACKSPACE, bit(RETRO_DEVICE_ID_JOYPAD_L3)},
};

// These type their characters instead while a text field has the focus. A phone has 1 2 3 in its top row.
constexpr std::pair<retro_key, Key> kTypingKeys[] = {
    {RETROK_q, Key::Soft1},         {RETROK_w, Key::Soft2},          {RETROK_MINUS, Key::Star},
    {RETROK_EQUALS, Key::Pound},    {RETROK_0, Key::Num0},           {RETROK_1, Key::Num1},
    {RETROK_2, Key::Num2},          {RETROK_3, Key::Num3},           {RETROK_4, Key::Num4},
    {RETROK_5, Key::Num5},          {RETROK_6, Key::Num6},           {RETROK_7, Key::Num7},
    {RETROK_8, Key::Num8},          {RETROK_9, Key::Num9},           {RETROK_KP7, Key::Num1},
    {RETROK_KP8, Key::Num2},        {RETROK_KP9, Key::Num3},         {RETROK_KP4, Key::Num4},
    {RETROK_KP5, Key::Num5},        {RETROK_KP6, Key::Num6},         {RETROK_KP1, Key::Num7},
    {RETROK_KP2, Key::Num8},        {RETROK_KP3, Key::Num9},         {RETROK_KP0, Key::Num0},
    {RETROK_KP_DIVIDE, Key::Pound}, {RETROK_KP_MULTIPLY, Key::Star},
};

void press(KeySet& keys, std::optional<Key> key) {
    if (key) keys.set(static_cast<size_t>(*key));
}

// Each of its parts is -1, 0 or 1.
Point directionOf(uint16_t buttons) {
    const auto isDown = [buttons](uint16_t button) { return (buttons & button) != 0 ? 1 : 0; };
    return {isDown(kRight) - isDown(kLeft), isDown(kDown) - isDown(kUp)};
}

Point beforeTurning(Point direction, int quarterTurns) {
    while (quarterTurns-- > 0) direction = {direction.y, -direction.x};
    return direction;
}

std::optional<Key> digitTowards(Point direction) {
    if (direction == Point()) return std::nullopt;
    return static_cast<Key>(static_cast<int>(Key::Num5) + direction.x + 3 * direction.y);
}

void pressDirection(KeySet& keys, Point direction, Directions style) {
    const bool isDiagonal = direction.x != 0 && direction.y != 0;
    if (style == Directions::Digits || (style == Directions::ArrowsAndDiagonals && isDiagonal))
        return press(keys, digitTowards(direction));
    if (direction.x != 0) press(keys, direction.x < 0 ? Key::Left : Key::Right);
    if (direction.y != 0) press(keys, direction.y < 0 ? Key::Up : Key::Down);
}

uint16_t readStick(const FrontEnd& frontEnd, unsigned port, unsigned stick) {
    constexpr int kTilted = 0x4000;
    const int x = frontEnd.readInput(port, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_X);
    const int y = frontEnd.readInput(port, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_Y);
    return (x < -kTilted ? kLeft : 0) | (x > kTilted ? kRight : 0) | (y < -kTilted ? kUp : 0) |
           (y > kTilted ? kDown : 0);
}

bool isOnKeyboard(const FrontEnd& frontEnd, retro_key key) {
    return frontEnd.readInput(0, RETRO_DEVICE_KEYBOARD, 0, key) != 0;
}

uint16_t readButtons(const FrontEnd& frontEnd, unsigned port) {
    uint16_t buttons = readStick(frontEnd, port, RETRO_DEVICE_INDEX_ANALOG_LEFT);
    for (const PadButton& button : kPadButtons) {
        if (frontEnd.readInput(port, RETRO_DEVICE_JOYPAD, 0, button.id)) buttons |= bit(button.id);
    }
    for (const auto& [key, button] : kKeyboardButtons) {
        if (port == 0 && isOnKeyboard(frontEnd, key)) buttons |= button;
    }
    return buttons;
}

KeySet readPad(const FrontEnd& frontEnd, unsigned port, Controls::Pad& pad, int quarterTurns, Directions style) {
    const uint16_t buttons = readButtons(frontEnd, port);
    const uint16_t pressed = buttons & ~std::exchange(pad.buttons, buttons);
    if (pressed & bit(RETRO_DEVICE_ID_JOYPAD_SELECT)) pad.isOnKeypad = !pad.isOnKeypad;

    KeySet keys;
    if (pad.isOnKeypad) {
        pad.cursor = cellAfter(pad.cursor, directionOf(pressed));
        if (buttons & kFire) press(keys, keyInCell(pad.cursor));
    } else {
        pressDirection(keys, beforeTurning(directionOf(buttons), quarterTurns), style);
        if (buttons & kFire) press(keys, style == Directions::Digits ? Key::Num5 : Key::Fire);
    }
    for (const PadButton& button : kPadButtons) {
        if (buttons & bit(button.id)) press(keys, button.key);
    }
    const Point stick = directionOf(readStick(frontEnd, port, RETRO_DEVICE_INDEX_ANALOG_RIGHT));
    press(keys, digitTowards(beforeTurning(stick, quarterTurns)));
    return keys;
}

// Where the picture is being touched, the first finger first.
std::vector<Point> readFingers(const FrontEnd& frontEnd, const Layout& layout) {
    constexpr unsigned kMostFingers = 4;
    constexpr Coordinate kReach = 0x8000;
    std::vector<Point> fingers;
    for (unsigned finger = 0; finger < kMostFingers; ++finger) {
        const auto read = [&](unsigned id) { return frontEnd.readInput(0, RETRO_DEVICE_POINTER, finger, id); };
        if (!read(RETRO_DEVICE_ID_POINTER_PRESSED)) break;
        fingers.push_back({(read(RETRO_DEVICE_ID_POINTER_X) + kReach) * layout.width / (2 * kReach),
                           (read(RETRO_DEVICE_ID_POINTER_Y) + kReach) * layout.height / (2 * kReach)});
    }
    return fingers;
}

void sendKeys(host::Session& session, const host::Phone& phone, Controls::Pad& pad, KeySet keys) {
    // Many games keep only the last key that they were told of, so releases go first.
    for (const bool down : {false, true}) {
        for (size_t index = 0; index < midp::kKeyCount; ++index) {
            const auto key = static_cast<Key>(index);
            if (keys[index] != down || phone.isKeyDown(key) == down) continue;
            if (!down && session.now() < pad.heldUntil[index]) continue;
            pad.heldUntil[index] = down ? session.now() + host::Keypads::kShortestPress : Time(0);
            session.send(phone.number(), host::Input::ofKey(key, down));
        }
    }
}

void sendTouch(host::Session& session, const host::Phone& phone, std::optional<Point> point) {
    using Kind = host::Input::Kind;
    const auto send = [&](Kind kind, Point at) {
        session.send(phone.number(), host::Input::ofPointer(kind, static_cast<int>(at.x), static_cast<int>(at.y)));
    };
    if (const auto touch = phone.touch()) {
        const Point last{touch->first, touch->second};
        if (point != last) send(point ? Kind::PointerMove : Kind::PointerUp, point.value_or(last));
    } else if (point) {
        send(Kind::PointerDown, *point);
    }
}

}  // namespace

void Controls::update(const FrontEnd& frontEnd, host::Session& session, const Layout& layout, Directions directions) {
    const std::vector<Point> fingers = readFingers(frontEnd, layout);
    const bool isNewTouch = !std::exchange(isPointerDown, !fingers.empty()) && isPointerDown;
    if (!isPointerDown) touchedPhone = 0;

    for (const auto& phone : session.phones()) {
        const unsigned port = phone->number() - 1;
        const Layout::Place& place = layout.places[port];
        KeySet keys = readPad(frontEnd, port, pads[port], layout.quarterTurns, directions);
        if (phone->isOff()) continue;
        if (port == 0 && !phone->screen().wantsText) {
            for (const auto& [code, key] : kTypingKeys) {
                if (isOnKeyboard(frontEnd, code)) press(keys, key);
            }
        }
        if (isNewTouch && place.screen.contains(fingers.front())) touchedPhone = phone->number();
        // A finger that has slid off a screen presses no keys.
        for (const Point finger : std::span(fingers).subspan(touchedPhone != 0 ? 1 : 0))
            press(keys, keyAt(place.keypad, finger));
        sendKeys(session, *phone, pads[port], keys);
        const bool isTouched = touchedPhone == phone->number();
        sendTouch(session, *phone, isTouched ? std::optional(layout.toScreen(place, fingers.front())) : std::nullopt);
    }
}

void declareControls(const FrontEnd& frontEnd) {
    std::vector<retro_input_descriptor> descriptors;
    for (unsigned port = 0; port < host::Session::kMaxPhones; ++port) {
        for (const PadButton& button : kPadButtons)
            descriptors.push_back({port, RETRO_DEVICE_JOYPAD, 0, button.id, button.label});
        const auto describeStick = [&](unsigned stick, const char* across, const char* along) {
            descriptors.push_back({port, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_X, across});
            descriptors.push_back({port, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_Y, along});
        };
        describeStick(RETRO_DEVICE_INDEX_ANALOG_LEFT, "Left and right", "Up and down");
        describeStick(RETRO_DEVICE_INDEX_ANALOG_RIGHT, "4 and 6", "2 and 8");
    }
    descriptors.emplace_back();
    frontEnd.ask(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.data());
}

}  // namespace softkey::libretro
