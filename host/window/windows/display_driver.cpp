#include "host/window/display_driver.h"

#include <SDL.h>

namespace softkey::host {

bool chooseDisplayDriver() {
    // Otherwise Windows stretches the window on a dense display, which blurs it.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    // Without this, someone who types Chinese or Japanese sees no list of words to choose from.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    return true;
}

}  // namespace softkey::host
