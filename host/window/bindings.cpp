#include "host/window/bindings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

using midp::Key;
using Device = Button::Device;

// A phone has 1 2 3 in its top row, where a PC's number pad has 7 8 9.
constexpr Control kControls[] = {
    {Key::Up, "UP", "Up", "Up", "dpup | lefty-"},
    {Key::Down, "DOWN", "Down", "Down", "dpdown | lefty+"},
    {Key::Left, "LEFT", "Left", "Left", "dpleft | leftx-"},
    {Key::Right, "RIGHT", "Right", "Right", "dpright | leftx+"},
    {Key::Fire, "FIRE", "Fire", "Return | Space | Keypad Enter", "a"},
    {Key::Soft1, "SOFT1", "Left soft key", "Q | F2", "leftshoulder"},
    {Key::Soft2, "SOFT2", "Right soft key", "W | F3", "rightshoulder"},
    {Key::Clear, "CLEAR", "Clear", "Backspace", "back"},
    {Key::Num1, "1", "1", "1 | Keypad 7", ""},
    {Key::Num2, "2", "2", "2 | Keypad 8", "righty-"},
    {Key::Num3, "3", "3", "3 | Keypad 9", ""},
    {Key::Num4, "4", "4", "4 | Keypad 4", "rightx-"},
    {Key::Num5, "5", "5", "5 | Keypad 5", "rightstick"},
    {Key::Num6, "6", "6", "6 | Keypad 6", "rightx+"},
    {Key::Num7, "7", "7", "7 | Keypad 1", ""},
    {Key::Num8, "8", "8", "8 | Keypad 2", "righty+"},
    {Key::Num9, "9", "9", "9 | Keypad 3", ""},
    {Key::Star, "STAR", "*", "E | Keypad *", "x"},
    {Key::Num0, "0", "0", "0 | Keypad 0", "b"},
    {Key::Pound, "POUND", "#", "R | Keypad /", "y"},
    {Command::Menu, "menu", "Menu", "Escape", "start"},
    {Command::Help, "help", "Show the controls", "F1", ""},
    {Command::NextPhone, "next-phone", "Next phone", "Tab", ""},
    {Command::SlowMotion, "slow-motion", "Slow motion", "F4", ""},
    // Settings files know these two by the names that they had before states were kept on disk.
    {Command::QuickSave, "checkpoint", "Quick save", "F5", ""},
    {Command::QuickLoad, "restore", "Quick load", "F6", ""},
    {Command::Rewind, "rewind", "Rewind (hold)", "F7", "lefttrigger+"},
    {Command::FastForward, "fast-forward", "Fast-forward (hold)", "F8", "righttrigger+"},
    {Command::Pause, "pause", "Pause", "F9", ""},
    {Command::Step, "step", "Step one frame", "F10", ""},
    {Command::FullScreen, "full-screen", "Full screen", "F11", ""},
    {Command::Screenshot, "screenshot", "Screenshot", "F12", ""},
    {Command::RecordClip, "record-clip", "Record a GIF", "Insert", ""},
    {Key::Up, "second-UP", "Player 2: up", "I", "", true},
    {Key::Down, "second-DOWN", "Player 2: down", "K", "", true},
    {Key::Left, "second-LEFT", "Player 2: left", "J", "", true},
    {Key::Right, "second-RIGHT", "Player 2: right", "L", "", true},
    {Key::Fire, "second-FIRE", "Player 2: fire", "H", "", true},
    {Key::Soft1, "second-SOFT1", "Player 2: left soft", "U", "", true},
    {Key::Soft2, "second-SOFT2", "Player 2: right soft", "O", "", true},
};

constexpr std::pair<std::string_view, const char*> kControllerLabels[] = {
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Back"},
    {"guide", "Guide"},
    {"start", "Start"},
    {"dpup", "Pad ↑"},
    {"dpdown", "Pad ↓"},
    {"dpleft", "Pad ←"},
    {"dpright", "Pad →"},
    {"lefty-", "Stick ↑"},
    {"lefty+", "Stick ↓"},
    {"leftx-", "Stick ←"},
    {"leftx+", "Stick →"},
    {"righty-", "Right stick ↑"},
    {"righty+", "Right stick ↓"},
    {"rightx-", "Right stick ←"},
    {"rightx+", "Right stick →"},
    {"leftstick", "Stick press"},
    {"rightstick", "Right stick press"},
    {"leftshoulder", "LB"},
    {"rightshoulder", "RB"},
    {"lefttrigger+", "LT"},
    {"righttrigger+", "RT"},
};

constexpr int kFirstAxisCode = SDL_CONTROLLER_BUTTON_MAX;

const char* tableOf(Device device) {
    return device == Device::Keyboard ? "keyboard." : "controller.";
}

const char* defaultOf(const Control& control, Device device) {
    return device == Device::Keyboard ? control.keyboard : control.controller;
}

Button buttonNamed(Device device, const std::string& name) {
    if (device == Device::Keyboard) {
        if (const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str())) return {device, code};
    } else if (const int code = SDL_GameControllerGetButtonFromString(name.c_str()); code >= 0) {
        return {device, code};
    } else if (const int axis = SDL_GameControllerGetAxisFromString(name.substr(0, name.size() - 1).c_str());
               axis >= 0) {
        return Button::ofAxis(axis, name.ends_with('+'));
    }
    throw UsageError(fmt::format("there is no key or button \"{}\"", name));
}

std::vector<Button> parseButtons(Device device, std::string_view list) {
    constexpr std::string_view kBetween = " | ";
    std::vector<Button> buttons;
    while (!(list = trim(list)).empty()) {
        const size_t end = std::min(list.find(kBetween), list.size());
        buttons.push_back(buttonNamed(device, std::string(trim(list.substr(0, end)))));
        list.remove_prefix(std::min(end + kBetween.size(), list.size()));
    }
    return buttons;
}

}  // namespace

std::span<const Control> allControls() {
    return kControls;
}

Button Button::ofAxis(int axis, bool positive) {
    return {Device::Controller, kFirstAxisCode + 2 * axis + positive};
}

std::string Button::name() const {
    if (device == Device::Keyboard) return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    if (code < kFirstAxisCode) return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code));
    const int half = code - kFirstAxisCode;
    return SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(half / 2)) +
           std::string(half % 2 ? "+" : "-");
}

std::string Button::label() const {
    if (device == Device::Keyboard && code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z) {
        // A scancode is a place on the keyboard, and the letter there depends on the layout.
        return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    }
    constexpr const char* kArrows[] = {"→", "←", "↓", "↑"};
    if (device == Device::Keyboard && code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP)
        return kArrows[code - SDL_SCANCODE_RIGHT];
    std::string text = name();
    if (device == Device::Keyboard)
        return text.starts_with("Keypad") ? text.replace(0, 6, "Num") : text == "Return" ? "Enter" : text;
    const auto* const found = std::ranges::find(kControllerLabels, text, [](auto& each) { return each.first; });
    return found == std::end(kControllerLabels) ? text : found->second;
}

bool Button::types() const {
    if (device != Device::Keyboard || code == SDL_SCANCODE_KP_ENTER) return false;
    return code <= SDL_SCANCODE_0 || (code >= SDL_SCANCODE_SPACE && code <= SDL_SCANCODE_SLASH) ||
           (code >= SDL_SCANCODE_KP_DIVIDE && code <= SDL_SCANCODE_NONUSBACKSLASH);
}

Bindings::Bindings() {
    for (const Control& control : kControls) {
        for (const Device device : {Device::Keyboard, Device::Controller}) {
            bind(control, device, parseButtons(device, defaultOf(control, device)));
        }
    }
}

const Control* Bindings::controlOf(Button button) const {
    const auto found = std::ranges::find(bound_, button, [](auto& each) { return each.first; });
    return found == bound_.end() ? nullptr : found->second;
}

std::vector<Button> Bindings::buttonsOf(const Control& control, Device device) const {
    std::vector<Button> buttons;
    for (const auto& [button, owner] : bound_) {
        if (owner == &control && button.device == device) buttons.push_back(button);
    }
    return buttons;
}

std::string Bindings::firstKeyOf(decltype(Control::effect) effect, bool isForSecondPlayer) const {
    for (const auto& [button, owner] : bound_) {
        if (button.device == Device::Keyboard && owner->effect == effect &&
            owner->isForSecondPlayer == isForSecondPlayer)
            return button.label();
    }
    return {};
}

std::string Bindings::shortcut(Command command) const {
    return firstKeyOf(command, false);
}

std::string Bindings::shortcut(Key key, bool isForSecondPlayer) const {
    return firstKeyOf(key, isForSecondPlayer);
}

std::string Bindings::describeKeys(bool isForSecondPlayer) const {
    const auto first = [&](Key key) {
        const std::string label = shortcut(key, isForSecondPlayer);
        return label.empty() ? "none" : label;
    };
    return fmt::format("{} {} {} {}, fire {}, soft keys {} and {}", first(Key::Up), first(Key::Left), first(Key::Down),
                       first(Key::Right), first(Key::Fire), first(Key::Soft1), first(Key::Soft2));
}

void Bindings::bind(const Control& control, Device device, const std::vector<Button>& buttons) {
    std::erase_if(bound_, [&](const auto& each) {
        return (each.second == &control && each.first.device == device) || std::ranges::count(buttons, each.first);
    });
    for (const Button button : buttons) bound_.emplace_back(button, &control);
}

void Bindings::add(const Control& control, Button button) {
    remove(button);
    bound_.emplace_back(button, &control);
}

void Bindings::remove(Button button) {
    std::erase_if(bound_, [button](const auto& each) { return each.first == button; });
}

void Bindings::set(const std::string& name, const std::string& value) {
    for (const Control& control : kControls) {
        for (const Device device : {Device::Keyboard, Device::Controller}) {
            if (name == tableOf(device) + std::string(control.name))
                return bind(control, device, parseButtons(device, value));
        }
    }
    throw UsageError("there is no such setting");
}

std::string Bindings::spell(const Control& control, Device device) const {
    std::string list;
    for (const Button button : buttonsOf(control, device)) list += (list.empty() ? "" : " | ") + button.name();
    return list;
}

std::map<std::string, std::string> Bindings::changes(const Bindings& base) const {
    std::map<std::string, std::string> changed;
    for (const Control& control : kControls) {
        for (const Device device : {Device::Keyboard, Device::Controller}) {
            const std::string list = spell(control, device);
            if (list != base.spell(control, device)) changed[tableOf(device) + std::string(control.name)] = list;
        }
    }
    return changed;
}

}  // namespace softkey::host
