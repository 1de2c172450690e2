#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/play/play_page.h"
#include "midp/suite/survey.h"

namespace softkey::host {

std::unique_ptr<Dialog> crashDialog(Desktop& desktop, Phone& phone) {
    constexpr size_t kMostFrames = 5;
    const vm::Incidents& incidents = phone.inspect().incidents();
    std::string text = "The game stopped with an error.";
    std::string details;
    if (!incidents.exceptions.empty()) {
        const vm::UncaughtException& last = incidents.exceptions.back();
        details = fmt::format("{}{}{:.200}", last.className, last.message.empty() ? "" : ": ", last.message);
        for (size_t frame = 0; frame < std::min(kMostFrames, last.stack.size()); ++frame)
            details += "\n    at " + last.stack[frame];
    }
    std::string advice = fmt::format(
        "It was run as {} at {}. It may have been made for another handset or screen size, or need its .jad file "
        "beside it.",
        phone.handset().description, toString(phone.handset().screen));
    const bool hasCrashed = phone.status() == PhoneStatus::Crashed;
    if (!phone.diagnosis().empty()) text = fmt::format("The game cannot go on: {}.", phone.diagnosis());
    if (hasCrashed && !incidents.missing.empty()) {
        text = fmt::format("The game needs {}, which Softkey lacks.", midp::apiOfMissing(incidents.missing.front()));
        advice = "A build of the game for another handset, such as a Nokia, may do without it.";
    }
    if (!phone.hostFailure().empty()) advice = "The cause may lie with this PC. " + printable(phone.hostFailure());
    std::vector<Choice> choices{
        {"Back to the library", [&desktop] { desktop.showLibrary(); }},
        {"Settings…", [&desktop, game = phone.setup().game] { desktop.open(gameSettingsDialog(game)); }}};
    if (!desktop.game()->session().allOff()) choices.push_back({"Keep playing"});
    return messageDialog(excerpt(phone.midlet().name) + (hasCrashed ? " crashed" : " has stopped"), printable(text),
                         printable(details), advice, choices);
}

}  // namespace softkey::host
