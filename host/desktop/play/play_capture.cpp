// The part of a PlayPage that takes screenshots, and records clips and replays.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/os/environment.h"
#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/session/pictures.h"
#include "host/core/settings/folders.h"
#include "host/core/usage_error.h"
#include "host/desktop/play/play_page.h"

namespace softkey::host {

namespace {

std::string captureFolder() {
    const std::string pictures = userFolder(UserFolder::Pictures);
    return std::filesystem::is_directory(toPath(pictures)) ? pictures + "/Softkey" : dataFolder() + "/screenshots";
}

}  // namespace

std::string PlayPage::newCapturePath(const char* extension) {
    const std::string folder = captureFolder();
    std::string name = printable(focusedPhone().setup().game->suite.name().substr(0, 80));
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && !isAsciiAlphanumeric(c); }, '-');
    std::string path;
    for (int number = 1; path.empty() || pathExists(path); ++number)
        path = fmt::format("{}/{}-{:03}.{}", folder, name, number, extension);
    return path;
}

void PlayPage::saveScreenshot() {
    const std::string path = newCapturePath("png");
    savePicture(path, sideBySide(session_));
    run_.say("Saved " + path, Console::Stream::Notice);
}

void PlayPage::beginCapture(const std::string& path) {
    capturePath_ = path;
    captureBegan_ = session_.now();
    const std::string key = bindings_.shortcut(Command::RecordClip);
    run_.say(fmt::format("Recording. {} stops it", key.empty() ? "The menu" : key), Console::Stream::Notice);
}

void PlayPage::startClip(const char* extension) {
    desktop_.later("A clip cannot be recorded", [this, extension] {
        // A video's colour has half its resolution, which at 1x would smear the pixels.
        const int scale = std::string_view(extension) == "gif" ? 1 : std::max(2, focusedPhone().quality().renderScale);
        const std::string path = newCapturePath(extension);
        run_.startClip(path, scale);
        beginCapture(path);
    });
}

void PlayPage::startReplay() {
    desktop_.later("A replay cannot be recorded", [this] {
        const std::string path = newCapturePath("script");
        run_.startRecording(path);
        beginCapture(path);
    });
}

void PlayPage::stopCapture() {
    const std::string path = std::exchange(capturePath_, {});
    if (path.empty()) return;
    try {
        if (run_.isFilmingClip()) {
            run_.stopClip();
        } else {
            run_.stopRecording();
        }
        run_.say("Saved " + path, Console::Stream::Notice);
    } catch (const std::runtime_error& error) {
        run_.say(std::string("The recording is incomplete: ") + error.what(), Console::Stream::Notice);
    }
}

std::vector<Choice> PlayPage::captureChoices() {
    const std::string key = bindings_.shortcut(Command::RecordClip);
    if (!capturePath_.empty()) return {{"Stop recording", [this] { stopCapture(); }, key}};
    const auto playReplay = [this](const std::string& path) {
        // The game must not be ended for a file that is no replay.
        if (!loadScript(path).start) throw UsageError(path + ": it is not a replay");
        desktop_.play({.games = options_.games, .script = path, .output = options_.output});
    };
    const auto askForReplay = [this, playReplay] {
        desktop_.open(fileDialog("Play a replay", FilePurpose::Replay, captureFolder(), playReplay));
    };
    return {{"Record a GIF", [this] { startClip("gif"); }, key},
            {"Record a video with sound", [this] { startClip("mp4"); }},
            {"Record a replay", [this] { startReplay(); }},
            {"Play a replay…", askForReplay}};
}

std::string PlayPage::captureStatus() const {
    if (capturePath_.empty()) return {};
    const int64_t seconds = std::max<int64_t>(0, toMillis(session_.now() - captureBegan_) / 1000);
    return fmt::format("● {}:{:02}", seconds / 60, seconds % 60);
}

void PlayPage::followCapture() {
    // A clip that has failed has said so.
    if (hasExtension(capturePath_, ".script") ? !run_.isRecording() : !run_.isFilmingClip()) capturePath_.clear();
    if (std::exchange(wasScripted_, run_.isScripted()) && !run_.isScripted() && run_.isReplay())
        desktop_.notify("The replay is over. You can play on, but the game's saves are only copies");
}

}  // namespace softkey::host
