#pragma once

#include <SDL.h>

#include <string>

namespace softkey::host {

void dropLastCharacter(std::string& utf8);

// Edits the search while its field does not have the focus, so that the player can type at any time and the arrows
// still move among the games.
class SearchText {
public:
    explicit SearchText(std::string& text) : text_(text) {}

    // Says whether the event was for the search.
    bool handle(const SDL_Event& event);
    // If so, what is typed next takes the place of all of it.
    bool isSelected() const { return !text_.empty() && selected_ == text_; }

private:
    void type(std::string_view typed);

    std::string& text_;
    // The text as it was at Ctrl+A. Any change ends the selection.
    std::string selected_;
    // X11 gives text even for Ctrl with a comma.
    bool wasShortcut_ = false;
};

}  // namespace softkey::host
