#include "host/core/fitting/fit_cache.h"

#include "base/os/files.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "midp/handset/profiles.h"

namespace softkey::host {

FitCache FitCache::usual() {
    return {cacheFolder() + "/handsets", programStamp()};
}

std::optional<Fit> FitCache::read(const std::string& key) const {
    if (folder.empty()) return std::nullopt;
    GameSettings::Entries entries;
    try {
        readSettingsFile(folder + "/" + key + ".toml",
                         [&](const std::string& name, const std::string& value) { entries[name] = value; });
        // Another build may judge otherwise, and a run must not depend on whether the cache is warm.
        if (entries.at("program") != build) return std::nullopt;
        Fit fit{entries.at("device"), entries.at("device-reason"), midp::parseScreenSize(entries.at("screen")),
                entries.at("screen-reason"), static_cast<int>(parseInteger(entries.at("turns"), 0, 3))};
        const bool isSound = fit.screenReason.empty() != fit.screen.has_value() &&
                             (fit.device.empty() || midp::findHandsetProfile(fit.device));
        return isSound ? std::optional(fit) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void FitCache::write(const std::string& key, const Fit& fit) const {
    if (folder.empty()) return;
    try {
        writeSettingsFile(folder + "/" + key + ".toml", {{"program", build},
                                                         {"device", fit.device},
                                                         {"device-reason", fit.deviceReason},
                                                         {"screen", fit.screen ? toString(*fit.screen) : ""},
                                                         {"screen-reason", fit.screenReason},
                                                         {"turns", std::to_string(fit.quarterTurns)}});
    } catch (const FileError&) {
        return;
    }
}

}  // namespace softkey::host
