// The part of a PlayPage that has to do with netplay.
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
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

void PlayPage::drawNetplayBanner() {
    const std::string text = run_.netplay() && !desktop_.hasDialog() ? run_.netplay()->describe() : "";
    if (text.empty()) return;
    const auto width = static_cast<float>(stageArea_.w);
    const ImVec2 size = ImGui::CalcTextSize(desktop_.gui.glyphsFor(text), nullptr, false, width - em(3));
    const ImVec2 at{std::floor((width - size.x) / 2), static_cast<float>(stageArea_.y) + em(1.2F)};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(offset(at, -em(0.8F), -em(0.5F)), offset(at, size.x + em(0.8F), size.y + em(0.5F)), kAccent,
                       em(0.5F));
    list.AddText(nullptr, 0, at, kBackdrop, text.c_str(), nullptr, width - em(3));
}

}  // namespace softkey::host
