// The part of a LibraryPage that takes keys and buttons.
#include <imgui_internal.h>

#include <limits>

#include "host/library/page/library_page.h"

namespace softkey::host {
namespace {

constexpr Uint64 kFirstRepeatMillis = 350;
constexpr Uint64 kRepeatMillis = 70;

}  // namespace

void LibraryPage::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) usesController_ = false;
    if (!ImGui::GetIO().WantTextInput && search_.handle(event)) return;
    if (event.type == SDL_KEYDOWN) handleKey(event.key);
}

void LibraryPage::handleKey(const SDL_KeyboardEvent& key) {
    relist();
    const bool isTyping = ImGui::GetIO().WantTextInput;
    const auto moveRows = [this](int rows) {
        // The search field lets go, so that left and right move among the games too.
        ImGui::ClearActiveID();
        select(rows_.cardBelow(selected_, rows));
    };
    switch (key.keysym.sym) {
        case SDLK_UP: return moveRows(-1);
        case SDLK_DOWN: return moveRows(1);
        case SDLK_PAGEUP: return moveRows(-rowsInPage_);
        case SDLK_PAGEDOWN: return moveRows(rowsInPage_);
        case SDLK_LEFT: return select(selected_ - !isTyping);
        case SDLK_RIGHT: return select(selected_ + !isTyping);
        case SDLK_HOME: return select(isTyping ? selected_ : 0);
        case SDLK_END: return select(isTyping ? selected_ : std::numeric_limits<int>::max());
        default: break;
    }
    if (key.repeat) return;
    switch (key.keysym.sym) {
        case SDLK_ESCAPE: ImGui::ClearActiveID(); return goBack();
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return play();
        case SDLK_TAB: return turnShelf(key.keysym.mod & KMOD_SHIFT ? -1 : 1);
        case SDLK_F2: return rename();
        case SDLK_F5: return rescan();
        case SDLK_F10:
        case SDLK_APPLICATION: return openGameMenu();
        default: break;
    }
    if ((key.keysym.mod & KMOD_CTRL) && !(key.keysym.mod & KMOD_ALT)) handleShortcut(key.keysym.sym);
}

void LibraryPage::handleShortcut(SDL_Keycode key) {
    switch (key) {
        case SDLK_b: return openBuilds();
        case SDLK_d: return toggleFavourite();
        case SDLK_e: return openViewDialog();
        case SDLK_h: return toggleHidden();
        case SDLK_l: settings_.isList = !settings_.isList; return;
        case SDLK_o: return askForGames();
        case SDLK_COMMA: return openSettings();
        default: return;
    }
}

// The buttons are fixed, as in dialogs, so that a game's bindings cannot shut the player out of the library.
void LibraryPage::handle(const ButtonChange& change) {
    const Button button = change.button;
    if (button.device != Button::Device::Controller) return;
    if (!change.isDown) {
        if (heldButton_ == button) heldButton_.reset();
        return;
    }
    usesController_ = true;
    relist();
    if (moveBy(button)) {
        heldButton_ = button;
        nextRepeat_ = SDL_GetTicks64() + kFirstRepeatMillis;
        return;
    }
    if (button == Button::ofAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true)) return turnShelf(-1);
    if (button == Button::ofAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true)) return turnShelf(1);
    switch (button.code) {
        case SDL_CONTROLLER_BUTTON_A: return play();
        case SDL_CONTROLLER_BUTTON_B: return goBack();
        case SDL_CONTROLLER_BUTTON_X: return toggleFavourite();
        case SDL_CONTROLLER_BUTTON_Y: return openViewDialog();
        case SDL_CONTROLLER_BUTTON_START: return openGameMenu();
        case SDL_CONTROLLER_BUTTON_BACK: settings_.isList = !settings_.isList; return;
        default: return;
    }
}

bool LibraryPage::moveBy(Button button) {
    const auto byPad = [button](int back, int forth) { return (button.code == forth) - (button.code == back); };
    const auto byStick = [button](int axis) {
        return (button == Button::ofAxis(axis, true)) - (button == Button::ofAxis(axis, false));
    };
    const int columns =
        byPad(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT) + byStick(SDL_CONTROLLER_AXIS_LEFTX);
    const int pages = byPad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) +
                      byStick(SDL_CONTROLLER_AXIS_RIGHTY);
    const int rows = byPad(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN) +
                     byStick(SDL_CONTROLLER_AXIS_LEFTY) + pages * rowsInPage_;
    const int letters = byStick(SDL_CONTROLLER_AXIS_RIGHTX);
    if (letters != 0) moveToNextLetter(letters);
    if (columns != 0 || rows != 0) select(rows_.cardBelow(selected_, rows) + columns);
    return columns != 0 || rows != 0 || letters != 0;
}

bool LibraryPage::repeatHeldButton() {
    if (desktop_.hasDialog()) heldButton_.reset();
    if (!heldButton_ || SDL_GetTicks64() < nextRepeat_) return false;
    nextRepeat_ = SDL_GetTicks64() + kRepeatMillis;
    return moveBy(*heldButton_);
}

void LibraryPage::moveToNextLetter(int direction) {
    const int count = static_cast<int>(listing_.cards.size());
    if (count == 0) return;
    const auto letterAt = [this](int index) { return listing_.cards[index].title->sortKey().c_str()[0]; };
    // Backwards, it goes to the first card of the letter before this card.
    int index = std::max(0, selected_ + std::min(direction, 0));
    const char letter = letterAt(index);
    while (index + direction >= 0 && index + direction < count && letterAt(index + direction) == letter)
        index += direction;
    select(index + std::max(direction, 0));
}

void LibraryPage::turnShelf(int direction) {
    const int count = static_cast<int>(kShelfLabels.size());
    query_.shelf = static_cast<Shelf>((static_cast<int>(query_.shelf) + direction + count) % count);
}

void LibraryPage::goBack() {
    if (!query_.text.empty()) {
        // What was found stays selected among the rest.
        select(selected_);
        query_.text.clear();
    } else if (query_.isNarrowed()) {
        query_.filters = {};
    } else {
        query_.shelf = Shelf::All;
    }
}

}  // namespace softkey::host
