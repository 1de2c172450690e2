#include "host/desktop/dialogs/sound_font_choice.h"

#include <algorithm>
#include <filesystem>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "midp/media/sound_font.h"

namespace softkey::host {
namespace {

std::string labelOfSoundFont(const SoundFontChoice::Path& path) {
    if (!path) return "As for all games";
    return path->empty() ? "Built-in, like a phone's" : literalLabel(pathText(toPath(*path).filename()));
}

}  // namespace

SoundFontChoice::SoundFontChoice(bool isForOneGame) : paths_{""} {
    if (isForOneGame) paths_.emplace_back();
    for (const char* folder : {"/usr/share/sounds/sf2", "/usr/share/sounds/sf3", "/usr/share/soundfonts"}) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
            const std::string path = pathText(entry.path());
            // The links are other names for the same files.
            if (!entry.is_symlink(absent) && (hasExtension(path, ".sf2") || hasExtension(path, ".sf3")))
                paths_.emplace_back(path);
        }
    }
    std::ranges::sort(paths_);
}

void SoundFontChoice::draw(Desktop& desktop, const Path& current, const std::function<void(const Path&)>& take) const {
    std::vector<std::string> labels;
    std::ranges::transform(paths_, std::back_inserter(labels), labelOfSoundFont);
    labels.emplace_back("Another SoundFont…");
    formLabel("Instruments");
    const int chosen = dropDown("##soundfont", desktop.gui.glyphsFor(labelOfSoundFont(current)), labels);
    if (chosen < 0) return;
    const auto check = [take](const Path& path) {
        if (path && !path->empty()) midp::SoundFont::open(*path);
        take(path);
    };
    if (chosen == std::ssize(paths_))
        return desktop.open(fileDialog("Choose a SoundFont", FilePurpose::Open, "", check));
    desktop.later("That SoundFont cannot be used", [check, path = paths_[chosen]] { check(path); });
}

}  // namespace softkey::host
