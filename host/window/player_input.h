#pragma once

#include <map>
#include <set>

#include "host/core/session/keypads.h"
#include "host/window/controllers.h"

namespace softkey::host {

// Turns what the players hold into the phones' keys. The keyboard works the phone that has the focus, and each
// controller has a phone of its own while there are enough.
class PlayerInput {
public:
    struct Style {
        // Two directions at once become 1, 3, 7 or 9.
        bool diagonals = false;
        // Of the picture, clockwise. Directions turn with it, so that up is always up.
        int quarterTurns = 0;
    };

    explicit PlayerInput(Session& session) : session_(session), keypads_(session) {}

    void setStyle(Style style) { style_ = style; }
    int focus() const { return focus_; }
    void focusOn(int phone);
    // Makes every key and controller work this one phone, as in netplay.
    void pinTo(int phone);
    int phoneOfSlot(int slot) const { return isPinned_ ? focus_ : slot % session_.phoneCount() + 1; }

    void press(const ButtonChange& change, midp::Key key, bool onNextPhone = false);
    void release(const ButtonChange& change);
    // For the on-screen keypad, which holds one key at most.
    void holdOnScreen(std::optional<midp::Key> key);
    void releaseAll();

    // Call it after steps. `hasJumped` tells it of a restore.
    void update(bool hasJumped);
    // Passes each phone's vibration on to its controllers.
    void rumble(Controllers& controllers);

private:
    using PhoneKey = std::pair<int, midp::Key>;

    void send();

    Session& session_;
    Keypads keypads_;
    Style style_;
    int focus_ = 1;
    bool isPinned_ = false;
    std::map<std::pair<int, Button>, PhoneKey> held_;
    std::set<PhoneKey> sent_;
};

}  // namespace softkey::host
