#pragma once

// The parts of the Multiplayer dialog that show a game in progress.

#include <string>
#include <vector>

#include "host/netplay/invitation.h"

namespace softkey::host {

class Desktop;

namespace netplay {
class Netplay;
}

// What a host passes on, with a button that copies it.
class InvitationPanel {
public:
    // `listening` is ADDRESS:PORT, or empty for a room that is found on the local network.
    void draw(Desktop& desktop, bool isLink, const std::string& listening, const std::string& code);

private:
    std::string listening_;
    std::vector<std::string> hosts_;
    std::string host_;
    std::string copied_;
};

// Each member's name, phone and ping, and what the host can do about them.
void drawMembers(Desktop& desktop, netplay::Netplay& game);
// For the menu bar, such as "Ada · Bob 40 ms".
std::string summariseMembers(const netplay::Netplay& game);

}  // namespace softkey::host
