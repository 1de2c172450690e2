#include "host/core/session/picture_quality.h"

#include "host/core/settings/game_settings.h"
#include "host/core/settings/option_values.h"

namespace softkey::host {

PictureQuality PictureQuality::under(const GameSettings& settings) const {
    PictureQuality chosen = *this;
    if (settings.get("render-scale")) chosen.renderScale = settings.renderScale();
    if (const auto value = settings.get("antialiasing")) chosen.enhancements.antialiases = parseSwitch(*value);
    if (const auto value = settings.get("texture-filtering")) chosen.enhancements.filtersTextures = parseSwitch(*value);
    return chosen;
}

}  // namespace softkey::host
