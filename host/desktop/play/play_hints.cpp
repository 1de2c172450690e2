// The part of a PlayPage that says what is going on, and which keys to press.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
#include "host/netplay/netplay.h"

namespace softkey::host {
namespace {

// Near the top of an area, and in its middle.
void drawLabelOver(Gui& gui, const SDL_FRect& area, const std::string& text, ImU32 ground, ImU32 ink) {
    const float wrap = area.w - em(2.5F);
    const ImVec2 size = ImGui::CalcTextSize(gui.glyphsFor(text), nullptr, false, wrap);
    const ImVec2 at{std::floor(area.x + (area.w - size.x) / 2), std::floor(area.y) + em(1.2F)};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(offset(at, -em(0.8F), -em(0.5F)), offset(at, size.x + em(0.8F), size.y + em(0.5F)), ground,
                       em(0.5F));
    list.AddText(nullptr, 0, at, ink, text.c_str(), nullptr, wrap);
}

}  // namespace

void PlayPage::remindOfKeys() {
    constexpr Uint64 kReminderMillis = 10'000;
    showsKeysUntil_ = SDL_GetTicks64() + kReminderMillis;
}

bool PlayPage::showsKeys() {
    return session_.phoneCount() > 1 && !netplay() && !run_.isScripted() &&
           (timeControls_.isPaused() || SDL_GetTicks64() < showsKeysUntil_);
}

std::string PlayPage::softKeysWhileTyping() const {
    std::string keys;
    for (const Control& control : allControls()) {
        const auto* const key = std::get_if<midp::Key>(&control.effect);
        if (!key || control.isForSecondPlayer || (*key != midp::Key::Soft1 && *key != midp::Key::Soft2)) continue;
        const std::vector<Button> buttons = bindings_.buttonsOf(control, Button::Device::Keyboard);
        const auto found = std::ranges::find(buttons, false, &Button::types);
        if (found == buttons.end()) return "on the on-screen keypad";
        keys += (keys.empty() ? "" : " and ") + found->label();
    }
    return keys;
}

void PlayPage::followHints() {
    const bool isTyping = wantsText() && !run_.isScripted();
    if (!std::exchange(wasTyping_, isTyping) && isTyping)
        desktop_.notify("Letters are typed here, so the soft keys are " + softKeysWhileTyping());
}

std::string PlayPage::status() {
    if (timeControls_.isPaused()) return "Paused";
    if (!capturePath_.empty()) return captureStatus();
    return wasTyping_ ? "Soft keys: " + softKeysWhileTyping() : linkSummary();
}

std::string PlayPage::banner() {
    if (desktop_.hasDialog()) return {};
    if (netplay()) return netplay()->describe();
    if (!session_.allOff() || isEnding_) return {};
    return fmt::format("The game has ended. {} shows what you can do", bindings_.shortcut(Command::Menu));
}

void PlayPage::drawHints() {
    const SDL_FRect stage{0, static_cast<float>(stageArea_.y), static_cast<float>(stageArea_.w), 0};
    if (const std::string text = banner(); !text.empty())
        return drawLabelOver(desktop_.gui, stage, text, kAccent, kBackdrop);
    for (int phone = 1; showsKeys() && phone <= session_.phoneCount(); ++phone) {
        std::string text = bindings_.shortcut(Command::NextPhone) + " brings the keyboard here";
        if (phone == input_.focus() % session_.phoneCount() + 1) text = "Player 2: " + bindings_.describeKeys(true);
        if (phone == input_.focus()) text = "Player 1: " + bindings_.describeKeys(false);
        const SDL_FRect place = screens_.placeOf(phone);
        if (place.w > em(8)) drawLabelOver(desktop_.gui, place, text, kShade, kInk);
    }
}

}  // namespace softkey::host
