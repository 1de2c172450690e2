#include "host/desktop/play/game_log.h"

#include "base/text.h"

namespace softkey::host {
namespace {

struct Explanation {
    std::string_view category;
    // How the message begins.
    std::string_view start;
    const char* words;
};

constexpr const char* kStaysAt1x = "3D stays at its original resolution, since OpenGL cannot draw it";

// The first that matches is taken.
constexpr Explanation kExplanations[] = {
    {"missing", "", "The game uses something that Softkey lacks, so part of it may not work"},
    {"media", "the phone has no", ""},
    {"media", "", "One of the game's sounds cannot be played"},
    {"network", "refused", "The game tried to go online. Its Settings can allow that"},
    {"network", "", "The game tried to go online, which this Softkey cannot"},
    {"io", "", "The game asked for a kind of connection that Softkey lacks"},
    {"sms", "", "The game tried to send a text message. Nothing was sent"},
    {"payment", "", "The game asked for a payment. Nothing was paid"},
    {"midlet", "the game asked the phone to open", "The game tried to open a link. It was not opened"},
    {"midlet", "refused to call", "The game tried to make a call. None was made"},
    {"lcdui", "the game asked to turn",
     "The game asked to turn its screen. Screen size, in the Game menu, can do that"},
    {"fonts", "", "Some of the game's characters are not in the phone's fonts"},
    {"m3g", "could not load", "One of the game's 3D models cannot be read"},
    {"m3g", "3D is drawn", kStaysAt1x},
    {"micro3d", "3D is drawn", kStaysAt1x},
};

std::string inPlayersWords(vm::LogLevel level, std::string_view category, const std::string& message) {
    // These are written for the player.
    if (category == "saves" || category == "notification") return capitalised(message);
    if (level == vm::LogLevel::Error) return "Softkey or this PC ran into a fault, so the game may misbehave";
    for (const Explanation& each : kExplanations) {
        if (each.category == category && message.starts_with(each.start)) return each.words;
    }
    return level == vm::LogLevel::Unimplemented ? kExplanations[0].words : "";
}

}  // namespace

void GameLog::add(std::string_view text) {
    constexpr size_t kMostLines = 2000;
    constexpr size_t kLongestLine = 1000;
    for (const std::string_view line : splitLines(text)) {
        lines_.push_back(excerpt(line, kLongestLine));
        if (lines_.size() > kMostLines) lines_.pop_front();
    }
}

std::string GameLog::explain(vm::LogLevel level, std::string_view category, const std::string& message) {
    constexpr size_t kMostRemembered = 1000;
    const std::string words = shortened(inPlayersWords(level, category, message), 2 * kLongestName);
    if (told_.size() == kMostRemembered) told_.clear();
    return told_.insert(words).second ? words : "";
}

std::string capitalised(std::string clause) {
    if (!clause.empty() && clause[0] >= 'a' && clause[0] <= 'z') clause[0] += 'A' - 'a';
    return clause;
}

}  // namespace softkey::host
