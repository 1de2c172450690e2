#include "host/window/window_file.h"

#include <fmt/core.h>

#include <utility>

#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::string_view kSizesTable = "sizes.";
constexpr int kFarthestPlace = 1 << 16;

std::string windowFilePath() {
    return configFolder() + "/window.toml";
}

SDL_Point parsePair(std::string_view text, char between, int least) {
    const size_t at = text.find(between);
    if (at == std::string_view::npos) throw UsageError(fmt::format("it is two numbers, such as 800{}600", between));
    return {static_cast<int>(parseInteger(text.substr(0, at), least, kFarthestPlace)),
            static_cast<int>(parseInteger(text.substr(at + 1), least, kFarthestPlace))};
}

}  // namespace

void WindowFile::load() {
    readSettingsFile(windowFilePath(), [this](const std::string& name, const std::string& value) {
        if (name == "centre") {
            centre_ = parsePair(value, ',', -kFarthestPlace);
        } else if (name == "mode") {
            if (value != "normal" && value != "maximised" && value != "full-screen")
                throw UsageError("it may be normal, maximised or full-screen");
            mode_ = value;
        } else if (name.starts_with(kSizesTable)) {
            sizes_[name.substr(kSizesTable.size())] = parsePair(value, 'x', kSmallestSide);
        } else {
            throw UsageError("there is no such setting");
        }
    });
}

void WindowFile::save() {
    if (changes_.empty()) return;
    GameSettings::Entries entries;
    readSettingsFile(windowFilePath(), [&entries](auto& name, auto& value) { entries[name] = value; });
    for (const auto& [name, value] : std::exchange(changes_, {})) {
        entries.erase(name);
        if (value) entries[name] = *value;
    }
    writeSettingsFile(windowFilePath(), entries);
}

std::optional<SDL_Point> WindowFile::size(const std::string& layout) const {
    const auto found = sizes_.find(layout);
    return found == sizes_.end() ? std::nullopt : std::optional(found->second);
}

void WindowFile::setCentre(SDL_Point centre) {
    centre_ = centre;
    changes_["centre"] = fmt::format("{},{}", centre.x, centre.y);
}

void WindowFile::setSize(const std::string& layout, std::optional<SDL_Point> size) {
    sizes_.erase(layout);
    if (size) sizes_[layout] = *size;
    changes_[std::string(kSizesTable) + layout] =
        size ? std::optional(fmt::format("{}x{}", size->x, size->y)) : std::nullopt;
}

void WindowFile::setMode(const std::string& mode) {
    if (std::exchange(mode_, mode) != mode) changes_["mode"] = mode;
}

}  // namespace softkey::host
