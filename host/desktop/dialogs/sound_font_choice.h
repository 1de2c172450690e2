#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace softkey::host {

class Desktop;

// A drop-down list of the built-in instruments, the SoundFonts that are installed, and any other file.
class SoundFontChoice {
public:
    // An empty path stands for the built-in instruments, and nothing for what all games use.
    using Path = std::optional<std::string>;

    explicit SoundFontChoice(bool isForOneGame);

    // `take` is called after this frame, and only with a file that can be read.
    void draw(Desktop& desktop, const Path& current, const std::function<void(const Path&)>& take) const;

private:
    std::vector<Path> paths_;
};

}  // namespace softkey::host
