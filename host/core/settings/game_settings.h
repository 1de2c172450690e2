#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"
#include "gfx3d/backend.h"
#include "midp/handset/handset.h"
#include "midp/suite/attributes.h"

namespace softkey::host {

// The settings that change only what the player sees and hears. States, recordings and netplay do not carry them.
inline constexpr const char* kSettingsUnseenByGame[] = {"antialiasing", "render-scale", "soundfont", "speed",
                                                        "texture-filtering"};
bool isUnseenByGame(std::string_view name);

// What the user chose for one game, over what Softkey would guess. Files, options and recordings all go through the
// same names: "screen", "quirks.pause-when-hidden", "properties.KEY". docs/reference/settings.md lists them.
class GameSettings {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    // Throws UsageError for an unknown name or a value that it cannot have.
    void set(const std::string& name, const std::string& value);
    void erase(const std::string& name) { entries_.erase(name); }
    std::optional<std::string> get(std::string_view name) const;
    const Entries& entries() const { return entries_; }
    // Takes every setting that `stronger` has.
    void overlay(const GameSettings& stronger);

    // Changes everything about a handset but its profile, which "device" names.
    void applyTo(midp::Handset& handset) const;
    midp::Attributes appProperties() const;
    int renderScale() const;
    // Who draws the 1x picture of 3D scenes.
    gfx3d::Backend renderer() const;
    // Of the picture in a window, clockwise.
    int quarterTurns() const;
    double speed() const;
    // The virtual time that a bytecode takes, from "cpu-speed".
    Time bytecodeCost() const;
    bool allowsNetwork() const;

    bool operator==(const GameSettings&) const = default;

private:
    Entries entries_;
};

}  // namespace softkey::host
