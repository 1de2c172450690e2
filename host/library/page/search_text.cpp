#include "host/library/page/search_text.h"

#include <algorithm>

#include "base/text.h"
#include "host/window/window.h"

namespace softkey::host {

void dropLastCharacter(std::string& utf8) {
    while (!utf8.empty() && (utf8.back() & 0xC0) == 0x80) utf8.pop_back();
    if (!utf8.empty()) utf8.pop_back();
}

void SearchText::type(std::string_view typed) {
    if (isSelected()) text_.clear();
    selected_.clear();
    if (text_.size() < kLongestName && (!text_.empty() || typed != " ")) text_ += excerpt(typed);
    std::ranges::replace(text_, '\n', ' ');
}

bool SearchText::handle(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT && !wasShortcut_) type(event.text.text);
    if (event.type == SDL_KEYUP) wasShortcut_ = false;
    if (event.type != SDL_KEYDOWN) return event.type == SDL_TEXTINPUT;
    const SDL_Keycode key = event.key.keysym.sym;
    // Windows reports AltGr as Ctrl with Alt.
    const bool hasCtrl = (event.key.keysym.mod & KMOD_CTRL) && !(event.key.keysym.mod & KMOD_ALT);
    wasShortcut_ = hasCtrl;
    if (hasCtrl && (key == SDLK_a || key == SDLK_f)) {
        selected_ = text_;
    } else if (hasCtrl && key == SDLK_v) {
        type(trim(clipboardText()));
    } else if (isSelected() && (key == SDLK_BACKSPACE || key == SDLK_DELETE)) {
        type("");
    } else if (key == SDLK_BACKSPACE && hasCtrl) {
        text_.erase(text_.find_last_of(' ', text_.find_last_not_of(' ')) + 1);
    } else if (key == SDLK_BACKSPACE) {
        dropLastCharacter(text_);
    } else {
        return false;
    }
    return true;
}

}  // namespace softkey::host
