// The part of a PlayPage that has to do with states.
#include <algorithm>
#include <tuple>

#include "host/desktop/play/play_page.h"

namespace softkey::host {

void PlayPage::beginStates() {
    if (session_.loadCount() > 0) {
        describePhonesInOptions();
        // A restart is from the beginning.
        options_.loadState.clear();
        if (options_.script.empty()) input_.update(true);
    } else if (options_.script.empty() && states_.slots().isFilled(kContinueSlot)) {
        desktop_.notify("Started from the beginning. The States menu has where you left off");
    }
}

void PlayPage::playAhead() {
    if (wasHeld_) return;
    timeControls_.runAhead();
    playSound();
}

void PlayPage::describePhonesInOptions() {
    options_.phones = 0;
    options_.games.clear();
    options_.midlets.clear();
    for (const auto& phone : session_.phones()) {
        const auto isItsGame = [&phone](const Run::OpenedGame& each) {
            return each.game->suite.jar == phone->setup().game->suite.jar;
        };
        options_.games.push_back(std::ranges::find_if(run_.games(), isItsGame)->path);
        options_.midlets.push_back(phone->setup().midlet);
    }
}

void PlayPage::loadWith(const std::function<bool(const StateControls::Prepare&)>& load) {
    const auto layout = [this] {
        return std::tuple(session_.phoneCount(), session_.phone(1).handset().screen, quarterTurns_);
    };
    const auto before = layout();
    const bool isLoaded = load([this](const StateSummary& summary) {
        if (std::ssize(summary.phones) >= session_.phoneCount()) return;
        input_.releaseAll();
        input_.focusOn(1);
    });
    if (!isLoaded) return;
    timeControls_.followLoad();
    input_.update(true);
    forgetEnds();
    pastBeforeRestart_.clear();
    if (!netplay()) describePhonesInOptions();
    const PhoneSetup& first = session_.phone(1).setup();
    quarterTurns_ = first.game->quarterTurns(first.settings);
    applyStyle();
    screens_.forgetFrames();
    screens_.refresh();
    if (layout() != before) fitWindow();
}

void PlayPage::loadState(const StateSlot& slot) {
    loadWith([&](const StateControls::Prepare& prepare) { return states_.load(slot, prepare); });
}

void PlayPage::loadStateFrom(const std::string& path) {
    loadWith([&](const StateControls::Prepare& prepare) { return states_.loadFrom(path, prepare); });
}

void PlayPage::openStates() {
    desktop_.open(statesDialog(session_.phone(1).setup().game->suite.name(), states_.slots(), options_.games.front()));
}

void PlayPage::drawStatesMenu() {
    commandItem("Quick save", Command::QuickSave);
    commandItem("Quick load", Command::QuickLoad);
    if (ImGui::MenuItem("All states…")) openStates();
    ImGui::Separator();
    const StateSlots slots = states_.slots();
    const auto loadItem = [&](const char* label, const StateSlot& slot) {
        if (ImGui::MenuItem(label, nullptr, false, slots.isFilled(slot)))
            desktop_.later([this, &slot] { loadState(slot); });
    };
    loadItem("Continue where you left off", kContinueSlot);
    loadItem("Undo the last load", kBeforeLoadSlot);
    if (ImGui::MenuItem("Undo the last overwrite", nullptr, false, slots.lastOverwritten() != nullptr))
        states_.undoOverwrite();
}

}  // namespace softkey::host
