#include "host/library/page/view_settings.h"

#include <algorithm>

#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::array<std::string_view, kOrderLabels.size()> kOrderNames{"name",   "last-played", "play-time",
                                                                        "newest", "vendor",      "screen"};

std::string viewSettingsPath() {
    return configFolder() + "/library.toml";
}

}  // namespace

ViewSettings loadViewSettings() {
    ViewSettings settings;
    readSettingsFile(viewSettingsPath(), [&settings](const std::string& name, const std::string& value) {
        if (name == "list") {
            settings.isList = parseSwitch(value);
        } else if (name == "take-covers") {
            settings.takesCovers = parseSwitch(value);
        } else if (name == "order") {
            const size_t index = std::ranges::find(kOrderNames, value) - kOrderNames.begin();
            if (index == kOrderNames.size())
                throw UsageError("it may be name, last-played, play-time, newest, vendor or screen");
            settings.order = static_cast<Order>(index);
        } else {
            throw UsageError("there is no such setting; there are list, order and take-covers");
        }
    });
    return settings;
}

void saveViewSettings(const ViewSettings& settings) {
    // This throws for a file with a fault, which is then left as it is.
    loadViewSettings();
    writeSettingsFile(viewSettingsPath(), {{"list", settings.isList ? "true" : "false"},
                                           {"order", std::string(kOrderNames[static_cast<size_t>(settings.order)])},
                                           {"take-covers", settings.takesCovers ? "true" : "false"}});
}

}  // namespace softkey::host
