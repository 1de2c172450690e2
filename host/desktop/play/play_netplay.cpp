// The part of a PlayPage that has to do with netplay.
#include <algorithm>
#include <utility>

#include "host/desktop/play/play_page.h"
#include "host/netplay/netplay.h"

namespace softkey::host {

void PlayPage::beginNetplay() {
    const netplay::Netplay* const game = run_.netplay();
    if (!game) return;
    // After a restart, the invitation that friends have is still good.
    options_.network.room = game->roomCode();
    options_.loadState.clear();
    followNetplay();
    if (!desktop_.hasDialog() && options_.script.empty() && !game->hasStarted()) desktop_.open(multiplayerDialog());
}

void PlayPage::followNetplay() {
    const netplay::Netplay* const game = run_.netplay();
    if (!game) return;
    // Until the first state comes, a guest's session has only a phone that never runs.
    const int own = game->ownPhone() <= session_.phoneCount() ? game->ownPhone() : 1;
    input_.pinTo(std::max(1, own));
    const bool showsAll = own == 0 || desktop_.preferences.showsEveryPhone || session_.phone(own).isOff();
    screens_.showOnly(showsAll ? 0 : own);
    if (std::exchange(seenLoadCount_, session_.loadCount()) != session_.loadCount()) {
        screens_.forgetFrames();
        const PhoneSetup& setup = focusedPhone().setup();
        if (seenLoadCount_ == 1) quarterTurns_ = setup.game->quarterTurns(setup.settings);
        applyStyle();
    }
    const midp::ScreenSize screen = focusedPhone().handset().screen;
    const std::array layout{showsAll ? session_.phoneCount() : 1, screen.width, screen.height};
    if (std::exchange(fittedLayout_, layout) != layout) fitWindow();
}

}  // namespace softkey::host
