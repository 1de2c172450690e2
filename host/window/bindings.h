#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "midp/handset/key.h"

namespace softkey::host {

enum class Command {
    Menu,
    Help,
    NextPhone,
    SlowMotion,
    QuickSave,
    QuickLoad,
    Rewind,
    FastForward,
    Pause,
    Step,
    FullScreen,
    Screenshot,
    RecordClip,
};

// Something that a key or a button can be bound to.
struct Control {
    std::variant<midp::Key, Command> effect;
    // In the preferences file.
    const char* name;
    const char* label;
    // The defaults, by SDL's names.
    const char* keyboard;
    const char* controller;
    // It works the next phone, so that two can share a keyboard.
    bool isForSecondPlayer = false;
};

std::span<const Control> allControls();

// A key of the keyboard, by its scancode, or a button or one direction of an axis on a game controller.
struct Button {
    enum class Device { Keyboard, Controller };

    Device device = Device::Keyboard;
    int code = 0;

    static Button ofAxis(int axis, bool positive);
    // As SDL and the preferences file spell it, and as a player would.
    std::string name() const;
    std::string label() const;
    // Whether it gives a character when a text field has the focus.
    bool types() const;

    bool operator==(const Button&) const = default;
    bool operator<(const Button& other) const { return std::pair(device, code) < std::pair(other.device, other.code); }
};

class Bindings {
public:
    // The defaults.
    Bindings();

    // Null if the button does nothing.
    const Control* controlOf(Button button) const;
    std::vector<Button> buttonsOf(const Control& control, Button::Device device) const;
    // The first key for a command, to show beside it.
    std::string shortcut(Command command) const;
    // The same for a key of the phone.
    std::string shortcut(midp::Key key, bool isForSecondPlayer = false) const;
    // The first key for each of a player's directions, fire and soft keys, as a phrase.
    std::string describeKeys(bool isForSecondPlayer) const;

    // Gives the control these buttons, and no other on the device. They lose what they did before.
    void bind(const Control& control, Button::Device device, const std::vector<Button>& buttons);

    // These leave the control's other buttons alone. A button that is added loses what it did before.
    void add(const Control& control, Button button);
    void remove(Button button);

    // Takes a name such as "keyboard.FIRE" and a value such as "Return | Space". Throws UsageError.
    void set(const std::string& name, const std::string& value);
    // What set() must be given to make these from `base`.
    std::map<std::string, std::string> changes(const Bindings& base = {}) const;

private:
    std::string firstKeyOf(decltype(Control::effect) effect, bool isForSecondPlayer) const;
    std::string spell(const Control& control, Button::Device device) const;

    std::vector<std::pair<Button, const Control*>> bound_;
};

}  // namespace softkey::host
