#pragma once

#include <functional>
#include <memory>
#include <string>

namespace softkey::bluetooth {

// The most bytes that Bluetooth allows in a PIN.
inline constexpr size_t kLongestPin = 16;

// What a real device wants to know of the player. The radio looks for the answer between steps.
struct PairingQuestion {
    enum class Kind {
        // The same PIN is to be typed at both ends, as phones from before Bluetooth 2.1 ask.
        Pin,
        // May it pair? There may be a code to compare.
        Pair,
        // May a device that is not trusted use one of the PC's own services?
        Service,
    };
    enum class State { Open, Accepted, Refused, Withdrawn };

    Kind kind = Kind::Pin;
    // Its name and address. The device chose the name.
    std::string device;
    std::string code;

    State state = State::Open;
    std::string pin;
};

// Who answers. With neither, the questions go to the desktop's agent if there is one.
struct PairingOptions {
    // For every device that asks for one.
    std::string pin;
    std::function<void(std::shared_ptr<PairingQuestion>)> ask;

    bool canAnswer() const { return ask || !pin.empty(); }
};

}  // namespace softkey::bluetooth
